import {type Board, directions, emptyCells, lanesOf} from '../board.ts';
import {slide} from '../slide.ts';
import {costOf, type Evaluation, rankOf} from './evaluation.ts';
import {depthAfterFour, meanCost, type Search} from './search.ts';

/** The search for any size and any tile, which calls the rules at every step. */
export class GeneralSearch implements Search {
  visited = 0;
  private readonly evaluation: Evaluation;

  constructor(evaluation: Evaluation) {
    this.evaluation = evaluation;
  }

  reset(): void {
    this.visited = 0;
  }

  expectedCost(board: Board, depth: number): number {
    if (depth === 0) return this.standingCost(board);
    const {size, rules, tiles} = board;
    const cells = emptyCells(tiles);
    let withTwos = 0;
    let withFours = 0;
    for (const cell of cells) {
      withTwos += this.beforeMove({size, rules, tiles: tiles.with(cell, 2)}, depth - 1);
      withFours += this.beforeMove({size, rules, tiles: tiles.with(cell, 4)}, depthAfterFour(depth));
    }
    this.visited += 2 * cells.length;
    return meanCost(withTwos, withFours, cells.length);
  }

  private beforeMove(board: Board, depth: number): number {
    const {size, rules} = board;
    let cheapest = Infinity;
    for (const direction of directions) {
      const slid = slide(board, direction);
      if (slid) cheapest = Math.min(cheapest, this.expectedCost({size, rules, tiles: slid.tiles}, depth));
    }
    return cheapest === Infinity ? this.standingCost(board) + this.evaluation.weights.defeat : cheapest;
  }

  private standingCost({size, tiles}: Board): number {
    const {edge, inner} = this.evaluation.weights;
    const ranks = tiles.map(rankOf);
    let cost = 0;
    for (const lanes of [lanesOf(size, 'left'), lanesOf(size, 'up')]) {
      for (let index = 0; index < size; index++) {
        const faults = this.evaluation.faultsOf(lanes[index].map(cell => ranks[cell]));
        cost += costOf(faults, index === 0 || index === size - 1 ? edge : inner);
      }
    }
    return cost;
  }
}
