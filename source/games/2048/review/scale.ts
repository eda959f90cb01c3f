import type {Grade} from '../../../engine/review.ts';
import type {Analysis} from '../player/player.ts';
import type {PlayerName} from '../rules/board.ts';

/** The least loss of a mistake and of a blunder. docs/maintainers/2048-review.md shows what these mean in play. */
export type Scale = {readonly mistake: number; readonly blunder: number};

export function scaleOf(player: PlayerName, size: number): Scale {
  if (player === 'learned') return {mistake: 2000, blunder: 10_000};
  // The heuristic's costs add up over the cells, so they grow with the board.
  const growth = Math.max(1, (size * size) / 16);
  return {mistake: 4000 * growth, blunder: 40_000 * growth};
}

export const gradeOf = (loss: number, {mistake, blunder}: Scale): Grade =>
  loss >= blunder ? 'blunder' : loss >= mistake ? 'mistake' : 'fine';

/** 100 for the best move, halving with every quarter of a mistake. */
export const accuracyOf = (loss: number, {mistake}: Scale): number => 100 * 2 ** ((-4 * loss) / mistake);

/** Whether there is a choice, and every move but the best is a mistake or worse. */
export const hasOneGoodMove = ({moves, player}: Analysis, size: number): boolean =>
  moves.length > 1 && gradeOf(moves[1].loss, scaleOf(player, size)) !== 'fine';
