import {clamp} from '../../../../engine/lists.ts';
import {type Board, largestTile} from '../../rules/board.ts';
import {heuristicPlayer} from '../heuristic/heuristic-player.ts';
import {packBoard} from '../packed.ts';
import {canPack, PackedSearch} from '../packed-search.ts';
import type {Player} from '../player.ts';
import {countDifferentTiles, rateMoves, rateWithinBudget} from '../search.ts';
import {LearnedCosts} from './learned-costs.ts';

/** Training meets few boards with a tile this large. */
const leastUnfamiliarTile = 16_384;
const leastGap = 32;

/**
 * A board that plays like this one, with tiles that the network knows better. Every tile above the largest missing
 * value is halved, until the top tile is familiar or no value is missing. Tiles that were equal stay equal, and no
 * others become so, so the same moves can be played and the same tiles merge.
 */
export function downgrade(board: Board): Board {
  const top = largestTile(board.tiles);
  if (top < leastUnfamiliarTile) return board;
  let missing = top;
  while (board.tiles.includes(missing)) missing /= 2;
  if (missing < leastGap) return board;
  return downgrade({...board, tiles: board.tiles.map(tile => (tile > missing ? tile / 2 : tile))});
}

/** The positions that a search may visit triple with each different tile on the board, from the seventh on. */
const budgetFor = (board: Board): number => 2400 * 3 ** clamp(countDifferentTiles(board) - 6, 0, 5);

/** A move that is this many points behind seldom turns out to be the best. */
const margin = 3000;

/** Plays 4×4 under standard rules, by the network's weights. */
export function learnedPlayer(weights: Int16Array): Player {
  const costs = new LearnedCosts(weights);
  const search = new PackedSearch('standard', costs);
  return {
    name: 'learned',
    analyse(actual, depth) {
      const board = downgrade(actual);
      if (!canPack(board)) return heuristicPlayer.analyse(actual, depth);
      const moves =
        depth === undefined
          ? rateWithinBudget(search, board, {budget: budgetFor(board), margin})
          : rateMoves(search, board, depth);
      const costOfStopping = costs.ofDefeat(...packBoard(board));
      return {player: 'learned', moves, pointsToCome: moves.length > 0 ? costOfStopping - moves[0].cost : 0};
    },
  };
}
