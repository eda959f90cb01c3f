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
  private readonly scores = scoreTable();

  constructor(private readonly weights: Int16Array) {}

  of(top: number, bottom: number): number {
    // The network can guess below zero, but no board is worse than one with no move left.
    const pointsToCome = Math.max(0, sumWeights(this.weights, top, bottom) * pointsPerStep);
    return this.ofDefeat(top, bottom) - pointsToCome;
  }

  ofDefeat(top: number, bottom: number): number {
    return ceiling - sumRows(this.scores, top, bottom);
  }
}
