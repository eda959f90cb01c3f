import {type Change, changed, type Position, sameCell} from '../rules/board.ts';
import {classicHint} from './classic-hint.ts';
import type {Hint} from './hint.ts';
import {signsFlipHint, signsHint} from './signs-hint.ts';

/** One move of this win, and why, in either game. Undefined if the board is won already. */
export const explainWin = ({board, locked}: Position, win: readonly Change[]): Hint | undefined =>
  locked ? signsFlipHint(board, locked, win.reduce(changed, board)) : classicHint(board, win);

/** All the moves of a win, in an order in which each can be explained. */
export function explainEachMove({board: start, locked}: Position, win: readonly Change[]): Hint[] {
  const solution = win.reduce(changed, start);
  const hints: Hint[] = [];
  const moves: Hint[] = [];
  for (let board = start; ; ) {
    const left = win.filter(move => !hints.some(hint => sameCell(hint, move)));
    const hint = locked ? signsHint(board, [...locked, ...hints], solution) : classicHint(board, left);
    if (!hint) return moves;
    hints.push(hint);
    // In Signs, a hint may settle a cell that needs no move.
    if (board[hint.row][hint.column] !== hint.value) moves.push(hint);
    board = changed(board, hint);
  }
}
