import {Problem} from '../../../engine/problem.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {Board} from '../rules/board.ts';
import {dailyRecipe, looksLikeCode, makeCode, parseCode, type Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import {findFile, pathOfBoard, readPuzzle} from './find-files.ts';

const generator = new WorkerClient<Recipe, {board: Board}>('zero-generator');

export async function generatePuzzle(recipe: Recipe): Promise<Puzzle> {
  // Nothing cancels the generator, so there is always an answer.
  const {board} = (await generator.ask(recipe)) as {board: Board};
  return {name: makeCode(recipe), board};
}

export const dailyPuzzle = async (date: string): Promise<Puzzle> => ({
  ...(await generatePuzzle(dailyRecipe(date))),
  daily: date,
});

/** The board that a number, a path or a code stands for. */
export async function findPuzzle(wanted: string, boardsFolder: string | undefined): Promise<Puzzle> {
  if (/^\d{1,9}$/.test(wanted)) return readPuzzle(pathOfBoard(Number(wanted), boardsFolder));
  const path = findFile(wanted);
  if (path || !looksLikeCode(wanted)) return readPuzzle(path ?? wanted);
  const recipe = parseCode(wanted);
  if (!recipe)
    throw new Problem(`${wanted} is not a file, and as a board's code it has a mistake. Check each character.`);
  return generatePuzzle(recipe);
}
