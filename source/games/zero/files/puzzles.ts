import {statSync} from 'node:fs';
import {orProblem, Problem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {today} from '../../../io/calendar.ts';
import {parseTypedPath} from '../../../io/typed-path.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {Generated} from '../generator/generate.ts';
import {levels} from '../levels/levels.ts';
import {dailyRecipe, looksLikeCode, makeCode, parseCode, type Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import {signsFaults, solveSigns} from '../solver/solve-signs.ts';
import {findFile, pathOfBoard, readPuzzle} from './find-files.ts';

const generator = new WorkerClient<Recipe, Generated>('zero-generator');

export async function generatePuzzle(recipe: Recipe): Promise<Puzzle> {
  const generated = await generator.ask(recipe);
  // A server stops a job that takes too long.
  if (!generated) throw new Problem('Making the board took too long. Try again, or choose a smaller one.');
  const {par: _, ...position} = generated;
  return {name: makeCode(recipe), ...position};
}

export async function dailyPuzzle(date: string, signs = false): Promise<Puzzle> {
  if (date > today()) throw new Problem(`The board for ${date} is not out yet: today is ${today()}.`);
  const past = date < today();
  return {...(await generatePuzzle(dailyRecipe(date, signs))), daily: date, ...(past && {past})};
}

export function levelPuzzle(number: number): Puzzle {
  if (!levels[number - 1]) throw new Problem(`There is no level ${number}; the levels are 1 to ${levels.length}.`);
  const {par: _, ...puzzle} = levels[number - 1];
  return puzzle;
}

function codePuzzle(code: string): Promise<Puzzle> {
  const recipe = parseCode(code);
  if (recipe) return generatePuzzle(recipe);
  throw new Problem(`${code} is not a file, and as a board's code it has a mistake. Check each character.`);
}

/** How to make the board that a level's name, `daily`, `signs-daily` or a code stands for. */
function builtIn(name: string): (() => Puzzle | Promise<Puzzle>) | undefined {
  const level = /^level[- ]?(\d{1,9})$/i.exec(name)?.[1];
  if (level) return () => levelPuzzle(Number(level));
  if (/^(signs[- ])?daily$/i.test(name)) return () => dailyPuzzle(today(), /^s/i.test(name));
  return looksLikeCode(name) ? () => codePuzzle(name) : undefined;
}

/** The board that a BOARD argument stands for. A file comes before a built-in board of the same name. */
export async function findPuzzle(host: Host, wanted: string, boardsFolder: string | undefined): Promise<Puzzle> {
  if (/^\d{1,9}$/.test(wanted)) return readPuzzle(pathOfBoard(Number(wanted), boardsFolder, !host.visitor));
  const make = builtIn(wanted);
  const path = orProblem(() => host.userPath(wanted));
  if (path instanceof Problem) {
    if (make) return make();
    throw host.visitor ? new Problem(`${path.message} Give a board's number, a code, a level or daily.`) : path;
  }
  const file = findFile(path);
  return make && (!file || statSync(file).isDirectory()) ? make() : readPuzzle(file ?? path);
}

/** What was typed at a prompt, as a BOARD argument. The disk is not looked at for a player who may not use files. */
export const typedBoard = (host: Host, typed: string): string =>
  orProblem(() => host.userPath(typed)) instanceof Problem ? typed.trim() : parseTypedPath(typed);

/** Refuses a board of Signs that does not have exactly one solution. */
export function playable(puzzle: Puzzle): Puzzle {
  const {solutions} = puzzle.locked ? solveSigns(puzzle.board, puzzle.locked) : {solutions: 'one' as const};
  if (solutions === 'one') return puzzle;
  throw new Problem(`Board ${puzzle.name} ${signsFaults[solutions]}.`);
}

export const findPlayable = async (host: Host, wanted: string, boardsFolder: string | undefined): Promise<Puzzle> =>
  playable(await findPuzzle(host, wanted, boardsFolder));
