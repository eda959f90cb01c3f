import {type Board, type Change, columnSums, rowSums} from '../rules/board.ts';
import {ParSearch} from './par-search.ts';
import {SwapSearch} from './swap-search.ts';
import {firstWin, winUsing} from './values.ts';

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

/** Easy boards are over before swapping starts. It finds most early on, but keeps a share of a long search. */
const swapsAt = (checkpoints: number, effort: number): number =>
  checkpoints < 4 ? 0 : Math.ceil(1000 / (checkpoints + 50)) + 8 * effort;

/** A turn can mend one row and one column at most. */
const turnsForCertain = (board: Board): number =>
  Math.max(...[rowSums(board), columnSums(board)].map(sums => sums.filter(total => total !== 0).length));

/** A shortest win. The same board always gives the same moves. */
export function solve(board: Board, {onProgress, shouldStop}: SolveOptions = {}): Solution {
  const report = (moves: Change[], atLeast: number): Solution => {
    const solution = {moves, atLeast, proven: moves.length === atLeast};
    onProgress?.(solution);
    return solution;
  };
  let best = report(firstWin(board), turnsForCertain(board));
  if (best.proven) return best;
  let checkpoints = 0;
  let swaps: SwapSearch | undefined;
  const checkpoint = (effort: number): void => {
    if (shouldStop?.()) throw new Stopped();
    const steps = swapsAt(checkpoints++, effort);
    if (steps === 0) return;
    swaps ??= new SwapSearch(board, best.moves);
    const shorter = swaps.advance(steps);
    if (shorter) best = report(shorter, best.atLeast);
    if (best.proven) throw new Stopped();
  };
  try {
    checkpoint(0);
    const search = new ParSearch(board, checkpoint);
    while (!best.proven) {
      // The search opens with a better bound than the first, which is worth a report of its own.
      const cells = search.atLeast > best.atLeast ? undefined : search.tryAtBound();
      best = report((cells && winUsing(board, cells)) ?? best.moves, search.atLeast);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  return best;
}
