import QuickLRU from 'quick-lru';

type Task = {readonly kind: string; readonly dueAt: number; run(): void};

/** For each millisecond that a task is expected to take, it gives way to later ones for this many, up to a limit. */
const [waitPerMillisecond, longestWait] = [100, 2000];

/**
 * Runs all visitors' keys and frames, one in each turn of the event loop, and the quick ones first. When a class opens
 * its reviews together, someone else's arrow key then waits for one review and not for thirty.
 */
export class Scheduler {
  private readonly waiting = new Set<Task>();
  /** How long the last two tasks of each kind took. The shorter is believed, since any one may meet a collection. */
  private readonly times = new QuickLRU<string, readonly [number, number]>({maxSize: 200});
  private isRunning = false;

  /** Tasks of one `kind`, such as the same key, are expected to take alike. Returns a function that cancels the task. */
  add(kind: string, run: () => void, patience = 0): () => void {
    const task = {kind, dueAt: performance.now() + patience, run};
    this.waiting.add(task);
    if (!this.isRunning) setImmediate(() => this.runNext());
    this.isRunning = true;
    return () => void this.waiting.delete(task);
  }

  private runNext(): void {
    let [next, soonest]: [Task | undefined, number] = [undefined, Infinity];
    for (const task of this.waiting) {
      const [one, other] = this.times.get(task.kind) ?? [0, 0];
      const time = task.dueAt + Math.min(longestWait, waitPerMillisecond * Math.min(one, other));
      if (time < soonest) [next, soonest] = [task, time];
    }
    this.isRunning = next !== undefined;
    if (!next) return;
    const [{kind}, startedAt] = [next, performance.now()];
    this.waiting.delete(next);
    try {
      next.run();
    } finally {
      // By then the task's promises and its frame have run, so they count as its time.
      setImmediate(() => {
        const time = performance.now() - startedAt;
        this.times.set(kind, [time, this.times.get(kind)?.[0] ?? time]);
        this.runNext();
      });
    }
  }
}
