import {AsyncResource} from 'node:async_hooks';
import {EventEmitter} from 'node:events';
import {Worker} from 'node:worker_threads';
import {duration as describeTime} from '../engine/words.ts';
import {workerFile} from '../io/package-files.ts';
import type {Reply, Thread} from '../io/worker.ts';
import {limitWorkers} from '../io/worker-pool.ts';
import type {Limits} from './limits.ts';

type AnyReply = Reply<unknown, unknown>;

/** `owner` stands for the client that asked. */
type Job = {readonly owner: object; readonly request: unknown; reply(message: AnyReply): void};

type Run = {readonly job: Job; readonly startedAt: number; hasReported: boolean; isCancelled: boolean};

type Slot = {readonly worker: Worker; run: Run | undefined; idleSince: number};

/** A cancelled job runs until the next check, since it often ends sooner than a new thread would start. */
const checkMilliseconds = 200;
const idleMilliseconds = 60_000;

/** The threads of one worker, and the jobs that wait for them. */
class ThreadPool {
  private readonly slots = new Set<Slot>();
  private waiting: Job[] = [];
  private checks: NodeJS.Timeout | undefined;
  /** A solver reports better and better answers, so it can be stopped early and still have been of use. */
  private readonly isSolver: boolean;

  constructor(
    private readonly name: string,
    private readonly limits: Limits,
    private readonly log: (line: string) => void,
  ) {
    this.isSolver = name.endsWith('-solver');
  }

  add(job: Job): void {
    this.waiting.push(job);
    this.startJobs();
  }

  cancel(owner: object): void {
    this.waiting = this.waiting.filter(job => job.owner !== owner);
    for (const {run} of this.slots) if (run?.job.owner === owner) run.isCancelled = true;
  }

  /** A client's jobs run one at a time, so that its answers come in order. */
  private nextJob(): Job | undefined {
    return this.waiting.find(job => ![...this.slots].some(({run}) => run?.job.owner === job.owner));
  }

  private startJobs(): void {
    const most = this.isSolver ? this.limits.searchThreads : 1;
    for (let job = this.nextJob(); job; job = this.nextJob()) {
      const slot = [...this.slots].find(({run}) => !run) ?? (this.slots.size < most ? this.startThread() : undefined);
      if (!slot) return;
      this.waiting.splice(this.waiting.indexOf(job), 1);
      slot.run = {job, startedAt: performance.now(), hasReported: false, isCancelled: false};
      slot.worker.postMessage(job.request);
    }
  }

  private startThread(): Slot {
    const worker = new Worker(workerFile(this.name), {
      execArgv: [],
      workerData: {lowPriority: true},
      resourceLimits: {maxOldGenerationSizeMb: this.limits.threadHeap / 2 ** 20, maxYoungGenerationSizeMb: 8},
    });
    const slot: Slot = {worker, run: undefined, idleSince: 0};
    worker.on('message', (reply: AnyReply) => this.receive(slot, reply));
    worker.on('error', error => {
      this.log(`error in the worker ${this.name}: ${error.message}`);
      this.stopThread(slot, {problem: 'The server could not work that out.'});
    });
    worker.unref();
    this.slots.add(slot);
    this.checks ??= setInterval(() => this.check(), checkMilliseconds).unref();
    return slot;
  }

  private receive(slot: Slot, reply: AnyReply): void {
    const {run} = slot;
    if (!run) return;
    if (!run.isCancelled) run.job.reply(reply);
    run.hasReported = true;
    if ('progress' in reply) return;
    slot.run = undefined;
    slot.idleSince = performance.now();
    this.startJobs();
  }

  private stopThread(slot: Slot, reply: AnyReply = {result: undefined}): void {
    const {run} = slot;
    if (run && !run.isCancelled) run.job.reply(this.isSolver && run.hasReported ? {result: undefined} : reply);
    slot.run = undefined;
    this.slots.delete(slot);
    void slot.worker.terminate();
    this.startJobs();
    if (this.slots.size > 0) return;
    clearInterval(this.checks);
    this.checks = undefined;
  }

  private check(): void {
    const {searchTime, busySearchTime, jobTime} = this.limits;
    const now = performance.now();
    for (const slot of [...this.slots]) {
      const {run} = slot;
      const searchLimit = this.nextJob() ? busySearchTime : searchTime;
      const limit = this.isSolver && run?.hasReported ? searchLimit : jobTime;
      if (run ? run.isCancelled || now - run.startedAt > limit : now - slot.idleSince > idleMilliseconds) {
        this.stopThread(slot, {problem: `The server stops a calculation after ${describeTime(limit)}.`});
      }
    }
  }
}

/** What a `WorkerClient` gets in place of a thread of its own. */
class SharedThread extends EventEmitter implements Thread {
  constructor(private readonly pool: ThreadPool) {
    super();
  }

  postMessage(request: unknown): void {
    // The reply is handled as part of the visit that asked, and outside the pool's own code.
    const reply = AsyncResource.bind((message: AnyReply) => setImmediate(() => this.emit('message', message)));
    this.pool.add({owner: this, request, reply});
  }

  terminate(): void {
    this.pool.cancel(this);
  }

  // The listening socket keeps the server alive, whatever the threads do.
  ref(): void {}
  unref(): void {}
}

/** For `setThreadSource`: however many visitors there are, each worker has a thread or two, which they take in turn. */
export function sharedThreads(limits: Limits, log: (line: string) => void): (name: string) => Thread {
  limitWorkers(limits, log);
  const pools = new Map<string, ThreadPool>();
  return name => {
    const pool = pools.get(name) ?? new ThreadPool(name, limits, log);
    pools.set(name, pool);
    return new SharedThread(pool);
  };
}
