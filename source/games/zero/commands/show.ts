import {counted} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {findPuzzle} from '../files/puzzles.ts';
import {asPairs, columnSums, rowSums} from '../rules/board.ts';
import {turnLimitOf} from '../rules/rules.ts';
import {boardAsText} from '../wording.ts';

type Options = {readonly boards?: string; readonly json?: boolean};

export async function show(host: Host, wanted: string, options: Options): Promise<void> {
  const puzzle = await findPuzzle(host, wanted, options.boards);
  const {board, locked, level} = puzzle;
  const [size, turnLimit] = [board.length, turnLimitOf(puzzle)];
  if (options.json) {
    const sums = {rowSums: rowSums(board), columnSums: columnSums(board)};
    host.output.printJson({size, cells: board, locked: asPairs(locked) ?? [], ...sums, turnLimit});
    return;
  }
  host.output.print(
    ...boardAsText(puzzle),
    `${level ? `Level ${level}` : `A ${size} by ${size} board`} allows ${counted(turnLimit, 'turn')}.`,
    ...(locked ? ['This is Signs: a turn flips a sign, and a cell with * is locked.'] : []),
  );
}
