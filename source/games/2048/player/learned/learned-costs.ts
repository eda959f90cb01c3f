import {CostCache, unknown} from '../cost-cache.ts';
import {scoreTable, sumRows} from '../packed.ts';
import type {PackedCosts} from '../packed-search.ts';
import {sumWeights} from './network.ts';
import {pointsPerStep} from './weights-file.ts';

/** Above the final score of any game that can be packed. */
const ceiling = 2 ** 22;

/** A board's cost is how far the game's expected final score falls short of a ceiling, so costs differ by points. */
export class LearnedCosts implements PackedCosts {
  /** The network plays on crowded boards, where a 4 can end a game that a 2 would not. */
  readonly needsLastFours = true;
  readonly pruningMargin = 1500;
  private readonly scores = scoreTable();
  /** Most boards are met many times, in one search and the next, and reading 40 weights is slow. */
  private readonly cache = new CostCache();

  constructor(private readonly weights: Int16Array) {}

  of(top: number, bottom: number): number {
    const known = this.cache.get(top, bottom, 0);
    if (known !== unknown) return known;
    // The network can guess below zero, but no board is worse than one with no move left.
    const pointsToCome = Math.max(0, sumWeights(this.weights, top, bottom) * pointsPerStep);
    const cost = this.ofDefeat(top, bottom) - pointsToCome;
    this.cache.set(top, bottom, 0, cost);
    return cost;
  }

  ofDefeat(top: number, bottom: number): number {
    return ceiling - sumRows(this.scores, top, bottom);
  }
}
