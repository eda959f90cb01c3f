import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {closeSync} from 'node:fs';
import type {Writable} from 'node:stream';
import type {Output} from './output.ts';
import {makeShortPipe} from './short-pipe.ts';

/** Starts a program that plays raw sound from its standard input. With no device it exits, and writing fails. */
export async function openPlayer(command: string, args: string[]): Promise<Output> {
  const pipe = makeShortPipe();
  const player = spawn(command, args, {stdio: [pipe?.readEnd ?? 'pipe', 'ignore', 'ignore']});
  if (pipe) closeSync(pipe.readEnd);
  const input = pipe?.writeEnd ?? (player.stdin as Writable);

  function close(): void {
    player.kill('SIGKILL');
    input.destroy();
  }

  input.on('error', close);
  await once(player, 'spawn').catch(error => {
    input.destroy();
    throw error;
  });
  return {
    write: block =>
      new Promise((resolve, reject) => {
        input.write(new Uint8Array(block.buffer), error => (error ? reject(error) : resolve()));
      }),
    close,
  };
}
