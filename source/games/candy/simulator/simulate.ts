import {availableParallelism} from 'node:os';
import {AtomicFile} from '../../../io/atomic-write.ts';
import type {OutputFile} from '../../../io/output-file.ts';
import {checkFinishable} from '../rules/finishable.ts';
import {summaryRows} from './results-file.ts';
import {merged, noGames, type Simulation, type Summary, summarise} from './summary.ts';
import {WorkerPool} from './worker-pool.ts';

export type {Simulation, Summary};

type Report = (shareDone: number) => void;

export type RunOptions = {
  /** Where to write the results file, if anywhere. */
  readonly csv?: string | OutputFile;
  /** Called after every batch of games, with a share from 0 to 1. */
  readonly onProgress?: Report;
  readonly signal?: AbortSignal;
  readonly threads?: number;
};

const mostThreads = 8;

async function countGames(pool: WorkerPool, report: Report): Promise<Summary | undefined> {
  let totals = noGames;
  const finished = await pool.playAll(false, (result, shareDone) => {
    totals = merged(totals, result.totals);
    report(shareDone);
  });
  return finished ? summarise(totals) : undefined;
}

/** The file opens with the summary, so the same games are played a second time rather than kept in memory. */
async function recordGames(pool: WorkerPool, file: OutputFile, report: Report): Promise<Summary | undefined> {
  const summary = await countGames(pool, shareDone => report(shareDone / 2));
  if (!summary) return undefined;
  file.write(summaryRows(summary));
  const finished = await pool.playAll(true, ({rows}, shareDone) => {
    if (rows) file.write(rows);
    report((1 + shareDone) / 2);
  });
  if (!finished) return undefined;
  file.finish();
  return summary;
}

/** Plays the games in worker threads. When `signal` cancels it, the result is undefined and no file is left. */
export async function simulate(simulation: Simulation, options: RunOptions = {}): Promise<Summary | undefined> {
  const {csv, onProgress = () => {}, signal, threads = Math.min(mostThreads, availableParallelism())} = options;
  checkFinishable(simulation.layout, simulation);
  if (signal?.aborted) return undefined;
  const pool = new WorkerPool(simulation, threads);
  const file = typeof csv === 'string' ? new AtomicFile(csv) : csv;
  signal?.addEventListener('abort', pool.close);
  try {
    return await (file ? recordGames(pool, file, onProgress) : countGames(pool, onProgress));
  } finally {
    signal?.removeEventListener('abort', pool.close);
    pool.close();
    file?.abandon();
  }
}
