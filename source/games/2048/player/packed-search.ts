import type {Board, RuleSet} from '../board.ts';
import {CostCache, unknown} from './cost-cache.ts';
import type {Evaluation} from './evaluation.ts';
import {costTables, flipBlocks, leftBlocks, pack, rightBlocks, slideHalf, slideTables} from './packed.ts';
import {depthAfterFour, meanCost, type Search} from './search.ts';

/** Above every real cost, and still a small integer to the compiler. */
const noMove = 2 ** 30 - 1;

/**
 * The search for 4×4, by table look-up and with no allocation. A board costs the same as its transpose,
 * so up and down are played as left and right on the transpose, which is never turned back.
 */
export class PackedSearch implements Search {
  visited = 0;
  private readonly cache = new CostCache();
  private readonly left: Uint16Array;
  private readonly right: Uint16Array;
  private readonly edge: Int32Array;
  private readonly inner: Int32Array;
  private readonly defeat: number;

  constructor(rules: RuleSet, evaluation: Evaluation) {
    const [slides, costs] = [slideTables(rules), costTables(evaluation)];
    this.left = slides.left;
    this.right = slides.right;
    this.edge = costs.edge;
    this.inner = costs.inner;
    this.defeat = evaluation.weights.defeat;
  }

  reset(): void {
    this.visited = 0;
    this.cache.clear();
  }

  expectedCost({tiles}: Board, depth: number): number {
    return this.beforeTile(pack(tiles.slice(0, 8)), pack(tiles.slice(8)), depth);
  }

  private beforeTile(top: number, bottom: number, depth: number): number {
    const known = this.cache.get(top, bottom, depth);
    if (known !== unknown) return known;
    let withTwos = 0;
    let withFours = 0;
    let cells = 0;
    for (let shift = 0; shift < 32; shift += 4) {
      if (((top >>> shift) & 15) === 0) {
        withTwos += this.beforeMove(top | (1 << shift), bottom, depth - 1);
        withFours += this.beforeMove(top | (2 << shift), bottom, depthAfterFour(depth));
        cells++;
      }
      if (((bottom >>> shift) & 15) === 0) {
        withTwos += this.beforeMove(top, bottom | (1 << shift), depth - 1);
        withFours += this.beforeMove(top, bottom | (2 << shift), depthAfterFour(depth));
        cells++;
      }
    }
    this.visited += 2 * cells;
    const cost = meanCost(withTwos, withFours, cells) | 0;
    this.cache.set(top, bottom, depth, cost);
    return cost;
  }

  private beforeMove(top: number, bottom: number, depth: number): number {
    const upper = flipBlocks(top);
    const lower = flipBlocks(bottom);
    const sideways = this.cheaperSideways(top, bottom, depth);
    const upOrDown = this.cheaperSideways(leftBlocks(upper, lower), rightBlocks(upper, lower), depth);
    const cheapest = Math.min(sideways, upOrDown);
    return cheapest === noMove ? this.standingCost(top, bottom) + this.defeat : cheapest;
  }

  private cheaperSideways(top: number, bottom: number, depth: number): number {
    return Math.min(this.afterSlide(this.left, top, bottom, depth), this.afterSlide(this.right, top, bottom, depth));
  }

  private afterSlide(table: Uint16Array, top: number, bottom: number, depth: number): number {
    const slidTop = slideHalf(table, top);
    const slidBottom = slideHalf(table, bottom);
    if (slidTop === top && slidBottom === bottom) return noMove;
    return depth === 0 ? this.standingCost(slidTop, slidBottom) : this.beforeTile(slidTop, slidBottom, depth);
  }

  private standingCost(top: number, bottom: number): number {
    const upper = flipBlocks(top);
    const lower = flipBlocks(bottom);
    return this.costOfRows(top, bottom) + this.costOfRows(leftBlocks(upper, lower), rightBlocks(upper, lower));
  }

  private costOfRows(top: number, bottom: number): number {
    const {edge, inner} = this;
    return edge[top & 0xffff] + inner[top >>> 16] + inner[bottom & 0xffff] + edge[bottom >>> 16];
  }
}
