import {type Board, defaultTurnLimit} from './board.ts';

/** The turns over par that a challenge allows, and that still earn two stars: 1 to 3, by size. */
export const slack = (board: Board): number => Math.ceil(board.length / 4);

export const challengeLimit = (board: Board, par: number): number =>
  Math.min(par + slack(board), defaultTurnLimit(board));

/** For a win in so many turns. */
export function starsFor(board: Board, turns: number, par: number): number {
  if (turns <= par) return 3;
  return turns <= par + slack(board) ? 2 : 1;
}

export const starRow = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(3 - stars);
