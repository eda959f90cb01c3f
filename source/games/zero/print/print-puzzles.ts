import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {Store} from '../../../storage/store.ts';
import {noteAnswerSeen} from '../progress/daily.ts';
import type {Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import {type Answered, answerAll} from './puzzle-set.ts';
import type {Sheets} from './sheets.ts';

/** Generates, solves and lays out the puzzles, all in workers. */
export async function printPuzzles(
  store: Store,
  jobs: readonly (Recipe | Puzzle)[],
  options: Omit<Sheets, 'puzzles'>,
  onProgress?: (done: number) => void,
): Promise<PdfFile & {readonly puzzles: readonly Answered[]}> {
  const puzzles = await answerAll(jobs, onProgress);
  if (options.answers) for (const puzzle of puzzles) noteAnswerSeen(store, puzzle);
  const file = await new WorkerClient<Sheets, PdfFile>('zero-pdf').askOnce({...options, puzzles});
  return {...file, puzzles};
}
