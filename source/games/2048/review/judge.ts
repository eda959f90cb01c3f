import {clamp} from '../../../engine/lists.ts';
import type {Grade, MoveReview} from '../../../engine/review.ts';
import {capitalised, counted} from '../../../engine/words.ts';
import type {Analysis, Player} from '../player/player.ts';
import {stateAfter} from '../player/self-play.ts';
import {emptyCells} from '../rules/board.ts';
import {type Direction, type Setup, type State, twenty48Rules} from '../rules/rules.ts';
import {accuracyOf, gradeOf, hasOneGoodMove, scaleOf} from './scale.ts';

export type JudgedMove = MoveReview<Direction> & {readonly accuracy: number};

/** As deep as a thousand moves can be judged in about a second. */
const reviewDepth = (size: number): number => (size <= 4 ? 2 : size === 5 ? 1 : 0);

function noteOn(analysis: Analysis, move: Direction, loss: number, grade: Grade, size: number): string {
  const [played, best] = [capitalised(move), analysis.moves[0].move];
  const isOnlyGoodMove = hasOneGoodMove(analysis, size);
  if (analysis.moves.length === 1) return `${played} was the only move.`;
  if (loss === 0) return `${played} was the ${isOnlyGoodMove ? 'only good' : 'best'} move.`;
  const cost = analysis.player === 'learned' ? counted(loss, 'point') : undefined;
  if (grade === 'fine') return `${played} was fine; ${best} was ${cost ?? 'a little'} better.`;
  const verdict = cost ? `${played} gave up ${cost}` : `${played} was a ${grade}`;
  return `${verdict}; ${best} was ${isOnlyGoodMove ? 'the only good move' : 'best'}.`;
}

/**
 * From 0 to 100: the points still to come, as a share of those at the start.
 * The heuristic player cannot tell points, so for it this is the share of the cells that are free.
 */
function outlookOf(after: State, pointsToCome: number | undefined, pointsAtStart: number | undefined): number {
  if (twenty48Rules.isOver(after)) return 0;
  const hasPoints = pointsToCome !== undefined && pointsAtStart !== undefined;
  const share = hasPoints ? pointsToCome / pointsAtStart : emptyCells(after.tiles).length / after.tiles.length;
  return clamp(Math.round(100 * share), 0, 100);
}

/** Compares each move of a game with the player's own choice. */
export function* judgeGame(player: Player, setup: Setup, moves: readonly Direction[]): Generator<JudgedMove> {
  const {size} = setup;
  let state = twenty48Rules.start(setup);
  let pointsAtStart: number | undefined;
  for (const move of moves) {
    const analysis = player.analyse(state, reviewDepth(size));
    state = stateAfter(state, move);
    const loss = analysis.moves.find(rated => rated.move === move)?.loss ?? 0;
    const scale = scaleOf(analysis.player, size);
    const grade = gradeOf(loss, scale);
    const {pointsToCome} = analysis;
    pointsAtStart ??= pointsToCome;
    yield {
      move,
      best: loss === 0 ? move : analysis.moves[0].move,
      loss,
      grade,
      accuracy: accuracyOf(loss, scale),
      standing: outlookOf(state, pointsToCome && pointsToCome - loss, pointsAtStart),
      note: noteOn(analysis, move, loss, grade, size),
    };
  }
}
