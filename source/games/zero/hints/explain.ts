import {type Change, changed, type Position} from '../rules/board.ts';
import {classicHint} from './classic-hint.ts';
import type {Hint} from './hint.ts';
import {signsFlipHint} from './signs-hint.ts';

/** One move of this win, and why, in either game. Undefined if the board is won already. */
export const explainWin = ({board, locked}: Position, win: readonly Change[]): Hint | undefined =>
  locked ? signsFlipHint(board, locked, win.reduce(changed, board)) : classicHint(board, win);
