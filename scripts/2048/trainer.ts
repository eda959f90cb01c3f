import type {Random} from '../../source/engine/random.ts';
import {findWeights, sumWeights, weightCount, weightsPerBoard} from '../../source/games/2048/player/learned/network.ts';
import {
  countGaps,
  firstTwo,
  flipBlocks,
  gapsIn,
  leftBlocks,
  rightBlocks,
  scoreTable,
  slideHalf,
  slideTables,
  sumRows,
} from '../../source/games/2048/player/packed.ts';
import {chanceOfFour} from '../../source/games/2048/rules/rules.ts';

/** Weights are whole numbers of 1/256 point, so that the inner loop allocates nothing and repeats on any machine. */
export const unitsPerPoint = 256;

/** A game is cut off here, before a tile can outgrow its four bits. */
const mostMoves = 29_000;
const shortestReplay = 20;
const noMove = -(2 ** 30);

/** All that training has learned. With the seed and the number of the next round, it decides the rest of the run. */
export type TrainingState = {
  readonly weights: Int32Array;
  /** Two numbers for each weight: the sum of its errors, and the sum of their sizes. */
  readonly errors: Float32Array;
};

export const untrained = (): TrainingState => ({
  weights: new Int32Array(weightCount),
  errors: new Float32Array(2 * weightCount),
});

/** Teaches the network by self-play with no search: TD(0.75), with temporal coherence for each weight's rate. */
export class Trainer {
  private readonly weights: Int32Array;
  private readonly errors: Float32Array;
  private readonly slides = slideTables('standard');
  private readonly scores = scoreTable();
  private readonly indices = new Int32Array(weightsPerBoard);
  // The game in play: the board after each move, before its new tile, and the move's points.
  private readonly tops = new Int32Array(mostMoves);
  private readonly bottoms = new Int32Array(mostMoves);
  private readonly points = new Int32Array(mostMoves);

  constructor({weights, errors}: TrainingState) {
    this.weights = weights;
    this.errors = errors;
  }

  /**
   * Plays a game and learns from it, then again from its midpoint, and so on until little is left, so that late
   * positions are learned as well as early ones. `rate` scales every step.
   * Returns the first game's score, and the moves of them all.
   */
  playRound(random: Random, rate: number): {score: number; moves: number} {
    this.tops[0] = 1 << (4 * random.below(8));
    this.bottoms[0] = 0;
    let score = 0;
    let moves = 0;
    for (let first = 0; ; ) {
      const last = this.play(first, random);
      if (first === 0) score = this.points.subarray(1, last + 1).reduce((total, points) => total + points, 0);
      this.learn(first, last, rate);
      moves += last - first;
      if (last - first < shortestReplay) return {score, moves};
      first = (first + last) >> 1;
    }
  }

  /** Plays on from the board after move `first`, and returns the number of the last move. */
  private play(first: number, random: Random): number {
    const {tops, bottoms, points, scores} = this;
    for (let move = first; ; move++) {
      let top = tops[move];
      let bottom = bottoms[move];
      const topGaps = gapsIn(top);
      const bottomGaps = gapsIn(bottom);
      const inTop = countGaps(topGaps);
      const drawn = random.next();
      const gap = ((drawn & 0xffff) * (inTop + countGaps(bottomGaps))) >> 16;
      const doubling = drawn >>> 16 < chanceOfFour * 0x10000 ? 1 : 0;
      if (gap < inTop) top |= twoInGap(topGaps, gap) << doubling;
      else bottom |= twoInGap(bottomGaps, gap - inTop) << doubling;
      if (move + 1 === mostMoves || !this.playBestMove(top, bottom, move + 1)) return move;
      points[move + 1] = sumRows(scores, tops[move + 1], bottoms[move + 1]) - sumRows(scores, top, bottom);
    }
  }

  /** Up and down are played sideways on the transpose, which has the same value. Returns false if no move is left. */
  private playBestMove(top: number, bottom: number, move: number): boolean {
    let best = noMove;
    for (let direction = 0; direction < 4; direction++) {
      if (direction === 2) {
        const upper = flipBlocks(top);
        const lower = flipBlocks(bottom);
        top = leftBlocks(upper, lower);
        bottom = rightBlocks(upper, lower);
      }
      const table = direction & 1 ? this.slides.right : this.slides.left;
      const slidTop = slideHalf(table, top);
      const slidBottom = slideHalf(table, bottom);
      if (slidTop === top && slidBottom === bottom) continue;
      const scored = sumRows(this.scores, slidTop, slidBottom) * unitsPerPoint;
      const value = scored + sumWeights(this.weights, slidTop, slidBottom);
      if (value <= best) continue;
      best = value;
      this.tops[move] = slidTop;
      this.bottoms[move] = slidBottom;
    }
    return best !== noMove;
  }

  /** Goes from the last move to the first, so that each board's target already holds what the later ones learned. */
  private learn(first: number, last: number, rate: number): void {
    const {weights, errors, indices} = this;
    let target = 0;
    for (let move = last; move >= first; move--) {
      findWeights(indices, this.tops[move], this.bottoms[move]);
      let value = 0;
      for (let each = 0; each < indices.length; each++) value += weights[indices[each]];
      const error = (target - value) / weightsPerBoard;
      const size = Math.abs(error);
      for (let each = 0; each < indices.length; each++) {
        const index = indices[each];
        const errorSum = errors[2 * index];
        const sizeSum = errors[2 * index + 1];
        // A weight whose errors cancel out has settled, and moves less.
        const step = ((sizeSum === 0 ? error : (error * Math.abs(errorSum)) / sizeSum) * rate) | 0;
        weights[index] += step;
        value += step;
        errors[2 * index] = errorSum + error;
        errors[2 * index + 1] = sizeSum + size;
      }
      target = this.points[move] * unitsPerPoint + ((3 * target + value) >> 2);
    }
  }
}

function twoInGap(gaps: number, index: number): number {
  for (let skipped = 0; skipped < index; skipped++) gaps &= gaps - 1;
  return firstTwo(gaps);
}
