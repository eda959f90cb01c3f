import {fatalSignals, statusAfter} from '../io/exit-tasks.ts';

/**
 * Turns a fatal signal into an ordinary exit, so that `exit` listeners can tidy up.
 * A listener runs only between steps, so a command that calls this does its long work in a worker.
 */
export function exitOnSignals(): void {
  for (const signal of fatalSignals) process.on(signal, () => process.exit(statusAfter(signal)));
}
