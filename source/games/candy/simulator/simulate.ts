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

async function countGames(crew: WorkerPool, report: Report): Promise<Summary | undefined> {
  let tally = noGames;
  const finished = await crew.playAll(false, (played, shareDone) => {
    tally = merged(tally, played.tally);
    report(shareDone);
  });
  return finished ? summarise(tally) : undefined;
}

/** The file opens with the summary, so the same games are played a second time rather than kept in memory. */
async function recordGames(crew: WorkerPool, file: OutputFile, report: Report): Promise<Summary | undefined> {
  const summary = await countGames(crew, shareDone => report(shareDone / 2));
  if (!summary) return undefined;
  file.write(summaryRows(summary));
  const finished = await crew.playAll(true, ({rows}, shareDone) => {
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
  const crew = new WorkerPool(simulation, threads);
  const file = typeof csv === 'string' ? new AtomicFile(csv) : csv;
  signal?.addEventListener('abort', crew.dismiss);
  try {
    return await (file ? recordGames(crew, file, onProgress) : countGames(crew, onProgress));
  } finally {
    signal?.removeEventListener('abort', crew.dismiss);
    crew.dismiss();
    file?.abandon();
  }
}
