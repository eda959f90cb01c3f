import {constants} from 'node:os';

/** The signals by which a person or the system asks a program to end. */
export const fatalSignals: readonly NodeJS.Signals[] =
  process.platform === 'win32'
    ? ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']
    : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM'];

/** The exit status by which shells report a signal. */
export const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/**
 * Turns a fatal signal into an ordinary exit, so that `exit` listeners can tidy up.
 * A listener runs only between steps, so a command that calls this does its long work in a worker.
 */
export function exitOnSignals(): void {
  for (const signal of fatalSignals) process.on(signal, () => process.exit(statusAfter(signal)));
}

// All tasks share one set of listeners, which is there only while a task is. A signal listener keeps Ctrl+C waiting
// for synchronous work to end, and many listeners would pile up under the server.
const tasks = new Set<() => void>();
let listening = false;

function runTasks(): void {
  for (const task of tasks) task();
}

function onSignal(signal: NodeJS.Signals): void {
  // Another listener decides whether the process ends. If it does, the exit listener runs the tasks.
  if (process.listenerCount(signal) > 1) return;
  runTasks();
  setListening(false);
  // Windows cannot send a hang-up.
  if (process.platform === 'win32') process.exit(statusAfter(signal));
  else process.kill(process.pid, signal);
}

function setListening(wanted: boolean): void {
  if (wanted === listening) return;
  listening = wanted;
  process[wanted ? 'on' : 'off']('exit', runTasks);
  // Ours goes first, so that it still counts a listener that was added with `once`.
  for (const signal of fatalSignals) process[wanted ? 'prependListener' : 'off'](signal, onSignal);
}

/** Runs the task if the process exits, or is ended by Ctrl+C or a hang-up, before `removeExitTask`. */
export function addExitTask(task: () => void): void {
  tasks.add(task);
  setListening(true);
}

export function removeExitTask(task: () => void): void {
  if (!tasks.delete(task)) return;
  // A signal that came during synchronous work is delivered in the next full turn of the event loop.
  setImmediate(() => setImmediate(() => setListening(tasks.size > 0)));
}
