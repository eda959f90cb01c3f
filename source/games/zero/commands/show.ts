import {counted} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {findPuzzle} from '../files/puzzles.ts';
import {columnSums, defaultTurnLimit, rowSums} from '../rules/board.ts';
import {boardAsText} from '../wording.ts';

export async function show(
  host: Host,
  wanted: string,
  options: {readonly boards?: string; readonly json?: boolean},
): Promise<void> {
  const {board} = await findPuzzle(wanted, options.boards);
  const [size, turnLimit] = [board.length, defaultTurnLimit(board)];
  if (options.json)
    host.output.printJson({size, cells: board, rowSums: rowSums(board), columnSums: columnSums(board), turnLimit});
  else host.output.print(...boardAsText(board), `A ${size} by ${size} board allows ${counted(turnLimit, 'turn')}.`);
}
