import {type Board, type Change, isWon} from '../board.ts';
import {GroupSearch} from './groups.ts';
import {clearEverything, trimmed, winUsing} from './values.ts';

export type Solution = {
  /** A win, in which each move changes a different cell. */
  readonly moves: Change[];
  /** No win is shorter than this. */
  readonly atLeast: number;
  /** Whether the two meet, so that the number of moves is par. */
  readonly proven: boolean;
};

export type SolveOptions = {
  /** Hears of the first win at once, and then of each shorter win or higher bound. */
  onProgress?(solution: Solution): void;
  /** Asked often. Once it says yes, the best solution so far is returned. */
  shouldStop?(): boolean;
};

/** Unwinds the search from any depth. */
class Stopped extends Error {}

/** A shortest win. The same board always gives the same moves. */
export function solve(board: Board, {onProgress, shouldStop}: SolveOptions = {}): Solution {
  const report = (moves: Change[], atLeast: number): Solution => {
    const solution = {moves, atLeast, proven: moves.length === atLeast};
    onProgress?.(solution);
    return solution;
  };
  if (isWon(board)) return report([], 0);

  const search = new GroupSearch(board, () => {
    if (shouldStop?.()) throw new Stopped();
  });
  const {whole} = search;
  let best = report(trimmed(board, clearEverything(board)), whole.atLeast);
  try {
    while (!best.proven) {
      search.tightenRegion(whole);
      best = report((whole.cells && winUsing(board, whole.cells)) ?? best.moves, whole.atLeast);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  return best;
}
