import {type Board, type Cell, type Change, columnSums, rowSums} from '../rules/board.ts';
import {Network} from './network.ts';

/** A win that changes none but these cells, in reading order, if there is one. */
export function winUsing(board: Board, cells: readonly Cell[]): Change[] | undefined {
  const network = new Network(board, cells);
  return network.settle() === 0 ? network.changes() : undefined;
}

/**
 * Opens every cell that is not zero, which is enough to win. Then closes each that the others can make up for,
 * starting with the cells that can do their lines least good.
 */
export function firstWin(board: Board): Change[] {
  const [rows, columns] = [rowSums(board), columnSums(board)];
  const worth = ({row, column}: Cell): number =>
    Math.abs(rows[row] + columns[column]) + Math.sign(rows[row] + columns[column]) * board[row][column] * board.length;
  const cells = cellsOf(board).filter(({row, column}) => board[row][column] !== 0);
  const network = new Network(board, cells);
  for (const cell of cells.sort((one, other) => worth(one) - worth(other))) {
    network.close(cell);
    if (network.settle() > 0) network.open(cell);
  }
  network.settle();
  return network.changes();
}

export const cellsOf = (board: Board): Cell[] =>
  board.flatMap((values, row) => values.map((_, column) => ({row, column})));
