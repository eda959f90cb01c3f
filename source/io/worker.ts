import {setPriority} from 'node:os';
import {parentPort, Worker, workerData} from 'node:worker_threads';
import {Problem} from '../engine/problem.ts';
import {tryTo} from './failure.ts';
import {workerFile} from './package-files.ts';
import {lowerWorkerPriority as lowerPoolPriority} from './worker-pool.ts';

export type Reply<Result, Progress> = {result: Result} | {progress: Progress} | {problem: string};

type Job<Result, Progress> = {
  resolve(result: Result | undefined): void;
  reject(error: unknown): void;
  onProgress?(progress: Progress): void;
};

/** The part of a `Worker` that a client uses. */
export type Thread = Pick<NodeJS.EventEmitter, 'on'> & {
  postMessage(request: unknown): void;
  terminate(): unknown;
  ref(): void;
  unref(): void;
};

let startThread = (name: string): Thread => new Worker(workerFile(name), {execArgv: []});

/** From now on, workers give way to the thread that handles keys. A batch command leaves them at full priority. */
export function lowerWorkerPriority(): void {
  lowerPoolPriority();
  startThread = name => new Worker(workerFile(name), {execArgv: [], workerData: {lowPriority: true}});
}

/** Changes where every client in this process gets its thread, so that a server can share a few among its visitors. */
export function setThreadSource(source: (name: string) => Thread): void {
  startThread = source;
}

/** The program's end of a `NAME.worker.ts`. The thread starts at the first request, and does not keep the process alive when idle. */
export class WorkerClient<Request, Result, Progress = never> {
  private thread: Thread | undefined;
  private jobs: Job<Result, Progress>[] = [];

  constructor(private readonly name: string) {}

  get busy(): boolean {
    return this.jobs.length > 0;
  }

  /** Requests are answered in order. Resolves to undefined if `cancel` is called first. */
  ask(request: Request, onProgress?: (progress: Progress) => void): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.thread ??= this.start();
      this.jobs.push({resolve, reject, onProgress});
      this.thread.ref();
      this.thread.postMessage(request);
    });
  }

  /** Makes one request, and then ends the thread to free its memory. */
  async askOnce(request: Request): Promise<Result> {
    try {
      return (await this.ask(request)) as Result;
    } finally {
      this.cancel();
    }
  }

  /** Ends the thread, even in the middle of a search. A later request starts another. */
  cancel(): void {
    void this.thread?.terminate();
    this.thread = undefined;
    for (const job of this.jobs.splice(0)) job.resolve(undefined);
  }

  private start(): Thread {
    const thread = startThread(this.name);
    thread.on('message', (reply: Reply<Result, Progress>) => {
      if (thread === this.thread) this.receive(reply);
    });
    thread.on('error', error => {
      if (thread !== this.thread) return;
      this.thread = undefined;
      for (const job of this.jobs.splice(0)) job.reject(error);
    });
    return thread;
  }

  private receive(reply: Reply<Result, Progress>): void {
    const [job] = this.jobs;
    if ('progress' in reply) {
      job.onProgress?.(reply.progress);
      return;
    }
    this.jobs.shift();
    if (!this.busy) this.thread?.unref();
    if ('problem' in reply) job.reject(new Problem(reply.problem));
    else job.resolve(reply.result);
  }
}

/**
 * Asks a worker for a list, whose items it reports as it finds them, and then ends the worker.
 * If the signal aborts, the result is the items so far.
 */
export async function askForList<Request, Item>(
  worker: WorkerClient<Request, Item[], Item[]>,
  request: Request,
  {onProgress, signal}: {onProgress?(sofar: readonly Item[]): void; readonly signal?: AbortSignal},
): Promise<Item[]> {
  if (signal?.aborted) return [];
  let sofar: Item[] = [];
  const cancel = (): void => worker.cancel();
  signal?.addEventListener('abort', cancel);
  try {
    const whole = await worker.ask(request, items => {
      sofar = sofar.concat(items);
      onProgress?.(sofar);
    });
    return whole ?? sofar;
  } finally {
    signal?.removeEventListener('abort', cancel);
    cancel();
  }
}

/** The worker's end: answers each request in turn. */
export function serve<Request, Result, Progress = never>(
  answer: (request: Request, report: (progress: Progress) => void) => Result,
): void {
  // Only Linux gives each thread a priority of its own.
  if (workerData?.lowPriority && process.platform === 'linux') tryTo(() => setPriority(15));
  const reply = (message: Reply<Result, Progress>): void => parentPort?.postMessage(message);
  parentPort?.on('message', (request: Request) => {
    try {
      reply({result: answer(request, progress => reply({progress}))});
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      reply({problem: error.message});
    }
  });
}
