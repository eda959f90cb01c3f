import {type Board, type Direction, directions} from '../rules/board.ts';
import {chanceOfFour} from '../rules/rules.ts';
import {slide} from '../rules/slide.ts';

/**
 * Expectimax: the player takes the cheapest move, and the new tile is averaged over.
 * A 4 is rare and weighs as much as two 2s, so it uses up two layers, and the last layer deals only 2s.
 * Every line of play then ends with the same sum of tiles, and their costs compare fairly.
 */
export type Search = {
  /** How many positions have been looked at since the last reset. */
  readonly visited: number;
  /** Starts on a new position, with nothing visited or remembered. */
  reset(): void;
  /** What a board is expected to cost, straight after a move, with `depth` more tiles and moves to come. */
  expectedCost(board: Board, depth: number): number;
};

/** The mean cost over the empty cells, from the totals for a 2 and for a 4 in each. */
export const meanCost = (withTwos: number, withFours: number, cells: number): number =>
  Math.trunc(((1 - chanceOfFour) * withTwos + chanceOfFour * withFours) / cells);

export type Choice = {
  /** Null when no move is left. */
  readonly move: Direction | null;
  readonly visited: number;
};

/** The move with the lowest expected cost, and the first of equals. */
export function cheapestMove(search: Search, board: Board, depth: number): Choice {
  const {size, rules} = board;
  let move: Direction | null = null;
  let lowest = Infinity;
  search.reset();
  for (const direction of directions) {
    const slid = slide(board, direction);
    const cost = slid ? search.expectedCost({size, rules, tiles: slid.tiles}, depth) : Infinity;
    if (cost < lowest) [move, lowest] = [direction, cost];
  }
  return {move, visited: search.visited};
}
