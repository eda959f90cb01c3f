import {range} from '../../../engine/lists.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {Batch, Deal, Played} from './candy.worker.ts';
import {batchSize} from './games.ts';
import {moveTable} from './move-table.ts';
import {newRowSpace} from './results-file.ts';
import type {Simulation} from './summary.ts';

const batchesQueuedPerThread = 4;

/** The threads that play one simulation. */
export class WorkerPool {
  private readonly deal: Deal;
  private readonly workers: readonly WorkerClient<Batch, Played>[];
  private dismissed = false;

  constructor(
    private readonly simulation: Simulation,
    threads: number,
  ) {
    const {layout, players, withReplacement} = simulation;
    this.deal = {table: moveTable(layout, simulation), players, withReplacement};
    this.workers = range(threads).map(() => new WorkerClient('candy'));
  }

  /** Plays every game, and hands over the batches in order with only a few in memory. False if dismissed first. */
  async playAll(wantsRows: boolean, take: (played: Played, shareDone: number) => void): Promise<boolean> {
    const batches = Math.ceil(this.simulation.games / batchSize);
    const depth = batchesQueuedPerThread * this.workers.length;
    const spaces = wantsRows ? range(Math.min(batches, depth)).map(newRowSpace) : [];
    const queue: Promise<Played | undefined>[] = [];
    for (let done = 0; done < batches && !this.dismissed; done++) {
      for (let batch = done + queue.length; batch < Math.min(batches, done + depth); batch++) {
        queue.push(this.ask(batch, spaces[batch % depth]));
      }
      const played = await queue.shift();
      if (played) take(played, (done + 1) / batches);
    }
    return !this.dismissed;
  }

  /** Ends the threads, even in the middle of a batch. */
  readonly dismiss = (): void => {
    this.dismissed = true;
    for (const worker of this.workers) worker.cancel();
  };

  private ask(batch: number, rowSpace?: Uint8Array): Promise<Played | undefined> {
    const {workers, simulation} = this;
    const gamesBefore = batch * batchSize;
    const answer = workers[batch % workers.length].ask({
      seed: simulation.seed,
      gamesBefore,
      games: Math.min(batchSize, simulation.games - gamesBefore),
      rowSpace,
      deal: batch < workers.length ? this.deal : undefined,
    });
    // A failure is met when its turn comes; until then it must not count as unhandled.
    answer.catch(() => {});
    return answer;
  }
}
