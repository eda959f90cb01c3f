import type {Host} from '../../host/host.ts';
import {today} from '../../io/calendar.ts';
import {numberedBoards} from './files/find-files.ts';
import {dailyPuzzle, findPuzzle, generatePuzzle, levelPuzzle} from './files/puzzles.ts';
import {runOf} from './files/run.ts';
import type {Setup} from './rules/rules.ts';

export async function firstSetup(host: Host, board: string | undefined): Promise<Setup | undefined> {
  const run = runOf(host);
  const {boards, daily, date, level, signs, size, difficulty} = run.options;
  if (daily || date) return run.setUp(await dailyPuzzle(date ?? today(), signs));
  if (level) return run.setUp(levelPuzzle(level));
  if (signs || size || difficulty) {
    const recipe = {size: size ?? 5, difficulty: difficulty ?? 'normal', seed: run.takeSeed(), signs};
    return run.setUp(await generatePuzzle(recipe));
  }
  if (board !== undefined) return run.setUp(await findPuzzle(host, board, boards));
  // A bad folder or colour table is refused now, not after the player has chosen a board.
  numberedBoards(boards);
  void run.palette;
  return undefined;
}
