import {sum} from '../../../engine/lists.ts';

/** Rows of values; always square. */
export type Board = readonly (readonly number[])[];

export type Cell = {readonly row: number; readonly column: number};

/** One turn: a cell and its new value. */
export type Change = Cell & {readonly value: number};

export const largestSize = 9;

/** Values run from minus this to this. */
export const largestValue = 9;

export const winBonus = 10;

export const rowSums = (board: Board): number[] => board.map(sum);

export const columnSums = (board: Board): number[] => board.map((_, column) => sum(board.map(row => row[column])));

export const zeroLines = (board: Board): number =>
  [...rowSums(board), ...columnSums(board)].filter(total => total === 0).length;

export const isWon = (board: Board): boolean => zeroLines(board) === 2 * board.length;

/** One point for each line that sums to zero, and a bonus when all do. */
export const score = (board: Board): number => zeroLines(board) + (isWon(board) ? winBonus : 0);

export const defaultTurnLimit = (board: Board): number => Math.floor(board.length ** 2 / 2);

export const diagonal = (board: Board): number[] => board.map((row, index) => row[index]);

export const changed = (board: Board, {row, column, value}: Change): Board =>
  board.with(row, board[row].with(column, value));
