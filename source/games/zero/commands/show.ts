import {counted} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {asPairs, columnSums, rowSums} from '../rules/board.ts';
import {type Puzzle, turnLimitOf} from '../rules/rules.ts';
import {variantOf} from '../rules/variants.ts';
import {boardAsText} from '../wording.ts';
import {forEachBoard} from './each-board.ts';

type Options = {readonly boards?: string; readonly json?: boolean};

function showOne(host: Host, puzzle: Puzzle, name: string | undefined, json: boolean | undefined): void {
  const {board, locked, level} = puzzle;
  const [size, turnLimit] = [board.length, turnLimitOf(puzzle)];
  if (json) {
    const sums = {rowSums: rowSums(board), columnSums: columnSums(board)};
    host.output.printJson({board: name, size, cells: board, locked: asPairs(locked) ?? [], ...sums, turnLimit});
    return;
  }
  host.output.print(
    ...boardAsText(puzzle),
    `${level ? `Level ${level}` : `A ${size} by ${size} board`} allows ${counted(turnLimit, 'turn')}.`,
    ...(variantOf(puzzle).signs ? ['This is Signs: a turn flips a sign, and a cell with * is locked.'] : []),
  );
}

export async function show(host: Host, names: readonly string[], {boards, json}: Options): Promise<void> {
  let shown = 0;
  await forEachBoard(host, names, boards, (puzzle, name) => {
    if (names.length > 1 && !json) host.output.print(...(shown++ > 0 ? [''] : []), `Board ${name}`);
    showOne(host, puzzle, names.length > 1 ? name : undefined, json);
  });
}
