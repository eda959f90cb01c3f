// The scale of the review. docs/maintainers/2048-review.md says how it was measured.
import {sum} from '../../../engine/lists.ts';
import type {MoveReview} from '../../../engine/review.ts';
import {capitalised} from '../../../engine/words.ts';
import {type Board, type Direction, directions} from '../rules/board.ts';
import {percent} from '../wording.ts';
import {reasonAgainst} from './reasons.ts';

/** How far each trial game goes. */
export const trialMoves = 60;

/** For each move that can be played, its danger: the share of the trial games after it that ended. */
export type Chances = Partial<Record<Direction, number>>;

export type Verdict = Pick<MoveReview<Direction>, 'best' | 'grade' | 'note' | 'gravity'>;

/** Mistakes a few moves apart are one trouble, and the game is lost in its last moves. */
export const momentChoice = {apart: 6, ending: trialMoves};

/** The least danger that a mistake adds; a blunder adds twice that. A large board is lost by small risks. */
export const leastMistake = ({size}: Board): number => (size <= 4 ? 0.12 : 0.05);

/** Shallower than a hint's search, so that a thousand moves take under a second. */
export const reviewDepth = (size: number): number => (size <= 4 ? 2 : size === 5 ? 1 : 0);

export const safestMove = (chances: Chances): Direction =>
  directions.reduce((safest, move) => ((chances[move] ?? 2) < (chances[safest] ?? 2) ? move : safest));

/** Rounded, so that 0.3 less 0.18 is 0.12. */
export const dangerAdded = (chances: Chances, move: Direction): number =>
  Number(((chances[move] ?? 0) - Math.min(...Object.values(chances))).toFixed(4));

/** Judges a move by the chances alone. */
export function verdictOn(board: Board, move: Direction, chances: Chances): Verdict {
  const [best, gravity] = [safestMove(chances), dangerAdded(chances, move)];
  if (gravity < leastMistake(board)) {
    return {
      best,
      grade: 'fine',
      note: `${capitalised(move)} is ${gravity === 0 ? 'the safest move' : `nearly as safe as ${best}`}.`,
    };
  }
  const reason =
    reasonAgainst(board, [move], best) ??
    `${capitalised(move)} raises the chance of losing soon from ${percent(chances[best] ?? 0)} to ${percent(chances[move] ?? 0)}.`;
  return {
    best,
    grade: gravity < 2 * leastMistake(board) ? 'mistake' : 'blunder',
    note: `${reason} ${capitalised(best)} is safer.`,
    gravity,
  };
}

/** Of the turns at which a mistake could be made, the share that had none. A blunder counts twice. */
export function accuracyOf(moves: readonly (Verdict & {readonly critical?: boolean})[]): number {
  const passed = moves.filter(({grade, critical}) => critical && grade === 'fine').length;
  const errors = sum(moves.map(({grade}) => ({fine: 0, mistake: 1, blunder: 2})[grade]));
  return errors === 0 ? 100 : (100 * passed) / (passed + errors);
}

export const chancesTitle = `Game over in ${trialMoves} moves`;

export function describeChances(chances: Chances): string {
  const figures = directions.flatMap(move => (chances[move] === undefined ? [] : `${move} ${percent(chances[move])}`));
  return `${chancesTitle}: ${figures.join(', ')}.`;
}
