const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
  process.kill(process.pid, signal);
}

function setListening(wanted: boolean): void {
  if (wanted === listening) return;
  listening = wanted;
  process[wanted ? 'on' : 'off']('exit', runTasks);
  // Ours goes first, so that it still counts a listener that was added with `once`.
  for (const signal of signals) process[wanted ? 'prependListener' : 'off'](signal, onSignal);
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
