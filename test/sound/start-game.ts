import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {fileURLToPath} from 'node:url';
import {expect, onTestFinished} from 'vitest';

const script = fileURLToPath(new URL('small-game.ts', import.meta.url));

export const eventually = (look, timeout = 40_000) => expect.poll(look, {timeout});

/** Runs `small-game.ts` in a process group of its own, as a shell would. `printed` is all that it has written. */
export function startGame(env) {
  const game = spawn(process.execPath, ['--import', 'tsx', script], {env, detached: true});
  onTestFinished(() => game.kill('SIGKILL'));
  const closed = once(game, 'close');
  const printed = [];
  for (const stream of [game.stdout, game.stderr]) createInterface(stream).on('line', line => printed.push(line));
  const set = (wanted, afterwards) => game.stdin.write(`${JSON.stringify({wanted, afterwards})}\n`);
  return {
    printed,
    set,
    play: volume => set({playing: true, volume}),
    signal: name => game.kill(name),
    /** Leaves the game with nothing more to do, and gives its exit status. */
    async finish() {
      game.stdin.end();
      return (await closed)[0];
    },
  };
}
