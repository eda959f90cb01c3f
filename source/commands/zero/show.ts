import {counted} from '../../core/words.ts';
import {columnSums, rowSums, usualTurnLimit} from '../../games/zero/board.ts';
import {findPuzzle} from '../../games/zero/puzzles.ts';
import {boardAsText} from '../../games/zero/wording.ts';
import {print, printJson} from '../output.ts';

export async function show(
  wanted: string,
  options: {readonly boards?: string; readonly json?: boolean},
): Promise<void> {
  const {board} = await findPuzzle(wanted, options.boards);
  const [size, turnLimit] = [board.length, usualTurnLimit(board)];
  if (options.json) printJson({size, cells: board, rowSums: rowSums(board), columnSums: columnSums(board), turnLimit});
  else print(...boardAsText(board), `A ${size} by ${size} board allows ${counted(turnLimit, 'turn')}.`);
}
