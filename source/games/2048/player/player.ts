import {sum} from '../../../engine/lists.ts';
import {type Board, type Direction, directions, type RuleSet} from '../rules/board.ts';
import {slide} from '../rules/slide.ts';
import {Evaluation} from './evaluation.ts';
import {GeneralSearch} from './general-search.ts';
import {packedSize, tooLargeToPack} from './packed.ts';
import {PackedSearch} from './packed-search.ts';
import {cheapestMove, type Search} from './search.ts';
import {tunedWeights} from './weights.ts';

const deepestLayer = 10;

/** A crowded board's search grows slowly until a merge opens it up, so no layer is trusted to grow by less. */
const leastGrowth = 5;

const evaluation = new Evaluation(tunedWeights);
const generalSearch = new GeneralSearch(evaluation);
const packedSearches: Partial<Record<RuleSet, PackedSearch>> = {};

function packedSearch(rules: RuleSet): PackedSearch {
  packedSearches[rules] ??= new PackedSearch(rules, evaluation);
  return packedSearches[rules];
}

/** No tile can outgrow the sum of them all, and a layer adds 2 to that. */
const staysPackable = ({size, tiles}: Board): boolean =>
  size === packedSize && sum(tiles) + 2 * deepestLayer < tooLargeToPack;

/** Games are lost when many different tiles wait to be merged, so that is where the positions are spent. */
function packedBudget({tiles}: Board): number {
  const kinds = new Set(tiles.filter(tile => tile >= 8)).size;
  return 1000 << Math.min(kinds, 8);
}

const generalBudget = ({tiles}: Board): number => 64_000 / tiles.length;

/** Searches a layer deeper each time, for as long as the next search looks like fitting in the budget of positions. */
function deepen(search: Search, board: Board, budget: number, deepest: number): Direction | null {
  const choices = directions.filter(direction => slide(board, direction));
  if (choices.length < 2) return choices[0] ?? null;
  let visitedBefore = 1;
  for (let depth = 1; ; depth++) {
    const {move, visited} = cheapestMove(search, board, depth);
    const growth = Math.max(leastGrowth, visited / visitedBefore);
    if (depth === deepest || visited * growth > budget) return move;
    visitedBefore = visited;
  }
}

/**
 * The computer's move, or null when none is left. With no depth it chooses one to suit the position.
 * Off the fast path a depth is only an upper limit, since one layer more on a large board can take minutes.
 */
export function bestMove(board: Board, depth?: number): Direction | null {
  if (!staysPackable(board)) return deepen(generalSearch, board, generalBudget(board), depth ?? deepestLayer);
  const search = packedSearch(board.rules);
  if (depth === undefined) return deepen(search, board, packedBudget(board), deepestLayer);
  return cheapestMove(search, board, depth).move;
}
