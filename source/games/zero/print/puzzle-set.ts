import {availableParallelism} from 'node:os';
import {range} from '../../../engine/lists.ts';
import {Random} from '../../../engine/random.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {Change} from '../rules/board.ts';
import type {Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';

/** A puzzle with a shortest win. */
export type Answered = Puzzle & {readonly moves: readonly Change[]};

/** This keeps a code to six characters after its hyphen. */
const seedLimit = 31 ** 5;

const mostThreads = 4;

/** A thread takes about as long to start as it does to make this many boards. */
const boardsPerThread = 10;

/** The first recipe has the given seed. The others' are drawn from it, so that sets with nearby seeds do not overlap. */
export function recipesFrom(first: Recipe, count: number): Recipe[] {
  const random = Random.seeded(first.seed);
  const seeds = new Set([first.seed]);
  while (seeds.size < count) seeds.add(random.below(seedLimit));
  return [...seeds].map(seed => ({...first, seed}));
}

/** Generates each recipe's board, and solves every board, in worker threads. The order is kept. */
export async function answerAll(
  jobs: readonly (Recipe | Puzzle)[],
  onProgress?: (done: number) => void,
): Promise<Answered[]> {
  const threads = Math.min(mostThreads, availableParallelism(), Math.ceil(jobs.length / boardsPerThread));
  const workers = range(threads).map(() => new WorkerClient<Recipe | Puzzle, Answered>('zero-answers'));
  const answers: Answered[] = [];
  let [started, done] = [0, 0];
  const work = async (worker: (typeof workers)[number]): Promise<void> => {
    while (started < jobs.length) {
      const index = started++;
      const answer = await worker.ask(jobs[index]);
      // Another thread has failed.
      if (!answer) return;
      answers[index] = answer;
      onProgress?.(++done);
    }
  };
  try {
    await Promise.all(workers.map(work));
    return answers;
  } finally {
    for (const worker of workers) worker.cancel();
  }
}
