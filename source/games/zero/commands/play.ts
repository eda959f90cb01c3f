import type {Host} from '../../../host/host.ts';
import {today} from '../../../io/calendar.ts';
import {numberedBoards} from '../files/find-files.ts';
import {dailyPuzzle, findPuzzle} from '../files/puzzles.ts';
import type {Setup} from '../rules/rules.ts';
import {runOf} from '../run.ts';

export async function firstSetup(host: Host, board: string | undefined): Promise<Setup | undefined> {
  const run = runOf(host);
  if (run.options.daily) return run.setUp(await dailyPuzzle(today()));
  if (board !== undefined) return run.setUp(await findPuzzle(board, run.options.boards));
  // A bad folder or colour table is refused now, not after the player has chosen a board.
  numberedBoards(run.options.boards);
  void run.palette;
  return undefined;
}
