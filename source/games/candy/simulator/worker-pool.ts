import {range} from '../../../engine/lists.ts';
import {WorkerClient} from '../../../io/worker.ts';
import {moveTable} from '../rules/move-table.ts';
import type {Batch, BatchResult, Model} from './candy.worker.ts';
import {newRowSpace} from './results-file.ts';
import {batchSize} from './simulator.ts';
import type {Simulation} from './summary.ts';

const batchesQueuedPerThread = 4;

/** The threads that play one simulation. */
export class WorkerPool {
  private readonly model: Model;
  private readonly workers: readonly WorkerClient<Batch, BatchResult>[];
  private closed = false;

  constructor(
    private readonly simulation: Simulation,
    threads: number,
  ) {
    const {layout, players, withReplacement} = simulation;
    this.model = {table: moveTable(layout, simulation), players, withReplacement};
    this.workers = range(threads).map(() => new WorkerClient('candy'));
  }

  /**
   * Plays every game, and passes the batches to `take` in order, with only a few in memory at once.
   * Returns false if the pool was closed first.
   */
  async playAll(wantsRows: boolean, take: (played: BatchResult, shareDone: number) => void): Promise<boolean> {
    const batches = Math.ceil(this.simulation.games / batchSize);
    const depth = batchesQueuedPerThread * this.workers.length;
    const spaces = wantsRows ? range(Math.min(batches, depth)).map(newRowSpace) : [];
    const queue: Promise<BatchResult | undefined>[] = [];
    for (let done = 0; done < batches && !this.closed; done++) {
      for (let batch = done + queue.length; batch < Math.min(batches, done + depth); batch++) {
        queue.push(this.ask(batch, spaces[batch % depth]));
      }
      const result = await queue.shift();
      if (result) take(result, (done + 1) / batches);
    }
    return !this.closed;
  }

  /** Ends the threads, even in the middle of a batch. */
  readonly close = (): void => {
    this.closed = true;
    for (const worker of this.workers) worker.cancel();
  };

  private ask(batch: number, rowSpace?: Uint8Array): Promise<BatchResult | undefined> {
    const {workers, simulation} = this;
    const gamesBefore = batch * batchSize;
    const answer = workers[batch % workers.length].ask({
      seed: simulation.seed,
      gamesBefore,
      games: Math.min(batchSize, simulation.games - gamesBefore),
      rowSpace,
      model: batch < workers.length ? this.model : undefined,
    });
    // The error is thrown when this batch is awaited. Until then, Node must not report it as unhandled.
    answer.catch(() => {});
    return answer;
  }
}
