import {availableParallelism} from 'node:os';
import {range} from '../../../core/lists.ts';
import {WholeFile} from '../../../io/whole-file.ts';
import {WorkerClient} from '../../../io/worker.ts';
import {checkFinishable} from '../finishable.ts';
import {type MoveTable, moveTable} from '../move-table.ts';
import type {Batch, Played} from './candy.worker.ts';
import {summaryRows} from './results-file.ts';
import {merged, noGames, type Simulation, type Summary, summarise} from './summary.ts';

export type {Simulation, Summary};

export type RunOptions = {
  /** Where to write the results file, if anywhere. */
  readonly csv?: string;
  /** Called often, with a share from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
  readonly threads?: number;
};

type Worker = WorkerClient<Batch, Played>;

// Part of what a seed means: another size would give other games.
const batchSize = 2 ** 16;
const mostThreads = 8;
const batchesQueuedPerThread = 3;

/** Hands each batch to `take` in order, with only a few in memory at once. Returns false when cancelled. */
async function playBatches(
  workers: readonly Worker[],
  table: MoveTable,
  {games, players, withReplacement, seed}: Simulation,
  wantsRows: boolean,
  take: (played: Played, share: number) => void,
  signal?: AbortSignal,
): Promise<boolean> {
  const batches = Math.ceil(games / batchSize);
  const ask = (index: number): Promise<Played | undefined> => {
    const gamesBefore = index * batchSize;
    const batch = {
      players,
      withReplacement,
      seed,
      gamesBefore,
      games: Math.min(batchSize, games - gamesBefore),
      wantsRows,
    };
    const answer = workers[index % workers.length].ask(index < workers.length ? {...batch, table} : batch);
    // A failure is met when its turn comes; until then it must not count as unhandled.
    answer.catch(() => {});
    return answer;
  };
  const queue: Promise<Played | undefined>[] = [];
  for (let done = 0; done < batches && !signal?.aborted; done++) {
    const mostQueued = Math.min(batches - done, batchesQueuedPerThread * workers.length);
    while (queue.length < mostQueued) queue.push(ask(done + queue.length));
    const played = await queue.shift();
    if (played) take(played, (done + 1) / batches);
  }
  return !signal?.aborted;
}

/**
 * Plays the games in worker threads. The result is undefined when `signal` cancels it, and no file is left.
 * The results file opens with the summary, so its games are played a second time rather than kept in memory.
 */
export async function simulate(simulation: Simulation, options: RunOptions = {}): Promise<Summary | undefined> {
  const {csv, onProgress, signal, threads = Math.min(mostThreads, availableParallelism())} = options;
  checkFinishable(simulation.layout, simulation);
  const table = moveTable(simulation.layout, simulation);
  const file = csv === undefined ? undefined : new WholeFile(csv);
  const workers = range(threads).map((): Worker => new WorkerClient('candy'));
  const stop = (): void => {
    for (const worker of workers) worker.cancel();
  };
  signal?.addEventListener('abort', stop);
  try {
    let tally = noGames;
    const count = (played: Played, share: number): void => {
      tally = merged(tally, played.tally);
      onProgress?.(file ? share / 2 : share);
    };
    if (!(await playBatches(workers, table, simulation, false, count, signal))) return undefined;
    const summary = summarise(tally);
    if (!file) return summary;

    file.write(summaryRows(summary));
    const write = ({rows}: Played, share: number): void => {
      if (rows) file.write(rows);
      onProgress?.((1 + share) / 2);
    };
    if (!(await playBatches(workers, table, simulation, true, write, signal))) return undefined;
    file.finish();
    return summary;
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
    file?.abandon();
  }
}
