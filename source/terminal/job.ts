import {closeSync, readFileSync} from 'node:fs';
import {isatty} from 'node:tty';

/** Whether the shell has given us the terminal. Only Linux can tell. Elsewhere, using it from the background stops the process. */
export function isForeground(): boolean {
  try {
    const [, , group, , , foregroundGroup] = readFileSync('/proc/self/stat', 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return foregroundGroup === group || Number(foregroundGroup) <= 0;
  } catch {
    return true;
  }
}

/** Node aborts if it exits with a terminal that has hung up, since it cannot reset it. Closing it first prevents that. */
export function surviveHangUp(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
