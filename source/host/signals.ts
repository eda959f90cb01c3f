import {constants} from 'node:os';

/**
 * Turns a fatal signal into an ordinary exit, so that `exit` listeners can tidy up.
 * A listener runs only between steps, so a command that calls this does its long work in a worker.
 */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
