import {Random} from '../../../engine/random.ts';
import type {Host} from '../../../host/host.ts';
import {Job} from '../../../io/jobs.ts';
import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import {noteAnswerSeen} from '../progress/daily.ts';
import type {Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import type {Answered, Sheets} from './sheets.ts';

/** This keeps a code to six characters after its hyphen. */
const seedLimit = 31 ** 5;

export const answersJob = new Job<Recipe | Puzzle, Answered>('zero-answers', {threads: 'cores', endsWhenIdle: true});
export const sheetsJob = new Job<Sheets, PdfFile>('zero-pdf', {endsWhenIdle: true});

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
  const answers: Answered[] = [];
  for await (const answer of answersJob.runEach(jobs)) {
    answers.push(answer);
    onProgress?.(answers.length);
  }
  return answers;
}

/** Generates, solves and lays out the puzzles, all in workers. */
export async function printPuzzles(
  {store}: Host,
  jobs: readonly (Recipe | Puzzle)[],
  options: Omit<Sheets, 'puzzles'>,
  onProgress?: (done: number) => void,
): Promise<PdfFile & {readonly puzzles: readonly Answered[]}> {
  const puzzles = await answerAll(jobs, onProgress);
  if (options.answers) for (const puzzle of puzzles) noteAnswerSeen(store, puzzle);
  return {...(await sheetsJob.run({...options, puzzles})), puzzles};
}
