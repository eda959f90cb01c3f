import {range} from '../../../../engine/lists.ts';

/** What can be wrong with a row or a column. */
export type Faults = {
  /** How many cells are taken. */
  readonly crowding: number;
  /** 1 when the lane is full and nothing in it can merge. */
  readonly jam: number;
  /** The tiles' total mass, which every merge lessens. */
  readonly mass: number;
  /** How many neighbouring tiles differ. */
  readonly mismatches: number;
  /** The doublings between neighbouring tiles. */
  readonly distance: number;
  /** The rise and fall from cell to cell. */
  readonly slope: number;
  /** How far small tiles lie below larger ones on both sides of them. */
  readonly hollow: number;
  /** How far the largest tile stands above both ends. */
  readonly hump: number;
};

export type Weights = {
  /** What each fault costs along the board's edge, and in the lanes between. */
  readonly edge: Faults;
  readonly inner: Faults;
  /** How steeply a tile's mass and its height grow with its rank. */
  readonly massPower: number;
  readonly heightPower: number;
  /** What having no move costs, on top of the board's faults. */
  readonly defeat: number;
};

const highestRank = 64;

/** A curve on which the 1024 tile is 1,000. Rounding keeps a machine's last digit of `**` from changing a game. */
const curve = (power: number): number[] => range(highestRank + 1).map(rank => Math.round(1000 * (rank / 10) ** power));

/** Judges a board lane by lane. Costs are whole numbers, and lower is better. */
export class Evaluation {
  readonly weights: Weights;
  private readonly masses: readonly number[];
  private readonly heights: readonly number[];

  constructor(weights: Weights) {
    this.weights = weights;
    this.masses = curve(weights.massPower);
    this.heights = curve(weights.heightPower);
  }

  /** The same for a lane and its mirror image. */
  faultsOf(ranks: readonly number[]): Faults {
    let crowding = 0;
    let mass = 0;
    let mismatches = 0;
    let distance = 0;
    let previous = 0;
    for (const rank of ranks) {
      if (rank === 0) continue;
      crowding++;
      mass += this.masses[rank];
      if (previous !== 0 && previous !== rank) {
        mismatches++;
        distance += Math.abs(rank - previous);
      }
      previous = rank;
    }
    const jam = mismatches === ranks.length - 1 ? 1 : 0;
    const {slope, hollow, hump} = this.heightFaultsOf(ranks);
    return {crowding, jam, mass, mismatches, distance, slope, hollow, hump};
  }

  /** Works inwards from both ends, always from the lower peak, since that one decides how deep a hollow is. */
  private heightFaultsOf(ranks: readonly number[]): Pick<Faults, 'slope' | 'hollow' | 'hump'> {
    const {heights} = this;
    let left = 0;
    let right = ranks.length - 1;
    let leftPeak = heights[ranks[left]];
    let rightPeak = heights[ranks[right]];
    const higherEnd = Math.max(leftPeak, rightPeak);
    let slope = 0;
    let hollow = 0;
    while (left < right) {
      const fromLeft = leftPeak < rightPeak;
      const previous = heights[ranks[fromLeft ? left++ : right--]];
      const height = heights[ranks[fromLeft ? left : right]];
      slope += Math.abs(height - previous);
      hollow += Math.max(0, Math.min(leftPeak, rightPeak) - height);
      if (fromLeft) leftPeak = Math.max(leftPeak, height);
      else rightPeak = Math.max(rightPeak, height);
    }
    return {slope, hollow, hump: Math.max(leftPeak, rightPeak) - higherEnd};
  }
}

export const costOf = (faults: Faults, prices: Faults): number =>
  Math.round(
    faults.crowding * prices.crowding +
      faults.jam * prices.jam +
      faults.mass * prices.mass +
      faults.mismatches * prices.mismatches +
      faults.distance * prices.distance +
      faults.slope * prices.slope +
      faults.hollow * prices.hollow +
      faults.hump * prices.hump,
  );

/** Found by self-play, with `scripts/2048/tune.ts`. */
export const tunedWeights: Weights = {
  edge: {crowding: 61.3, jam: 52.5, mass: 5.53, mismatches: 157, distance: 45.9, slope: 18.4, hollow: 11.5, hump: 3.49},
  inner: {crowding: 111, jam: 388, mass: 10.6, mismatches: 44.3, distance: 26.5, slope: 4.89, hollow: 10.2, hump: 24.1},
  massPower: 2.12,
  heightPower: 2.73,
  defeat: 494000,
};
