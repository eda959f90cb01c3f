import {largestValue} from '../rules/board.ts';
import {type Bits, lowest} from './bits.ts';
import {impossible, type Line} from './line.ts';

/** A cell's level is its value counted up from the least, so that a set of levels fits in the bits of a number. */
export const levelOf = (value: number): number => value + largestValue;

export const topLevel = levelOf(largestValue);

/** The cheapest ways to make a line zero when each level of each cell has a price, by the running total of levels. */
export class Ledger {
  /** The cost of the cheapest way, as last worked out by whoever sets the prices. */
  cheapest = 0;
  /** Two tables by place and by the total before it: the least cost from there on, then of the cells before. */
  private readonly costs: Float64Array;
  /** Where the second table starts. */
  private readonly earlier: number;
  private readonly stride: number;
  private readonly length: number;
  /** The total of the levels in a line that is zero. */
  private readonly target: number;

  constructor({values, need}: Line) {
    this.length = values.length;
    this.target = values.reduce((total, value) => total + levelOf(value), need);
    this.stride = this.target + topLevel + 1;
    this.earlier = this.stride * (this.length + 1);
    this.costs = new Float64Array(2 * this.earlier).fill(impossible);
    this.costs[this.earlier] = 0;
    this.costs[this.length * this.stride + this.target] = 0;
  }

  /** The least cost of the cells from this place on, when those before it come to `total`. */
  onward(place: number, total: number): number {
    return this.costs[place * this.stride + total];
  }

  /** Takes in a cell's prices, once the earlier cells' are in. */
  carryForward(place: number, levels: Bits, prices: Float64Array): void {
    const {costs, stride} = this;
    const from = this.earlier + place * stride;
    costs.fill(impossible, from + stride, from + 2 * stride);
    for (let rest = levels; rest !== 0; rest &= rest - 1) {
      const level = lowest(rest);
      this.relax(place, level, prices[level], from, from + stride + level);
    }
  }

  /** Takes in a cell's prices, once the later cells' are in. */
  carryBack(place: number, levels: Bits, prices: Float64Array): void {
    const {costs, stride} = this;
    const to = place * stride;
    costs.fill(impossible, to, to + stride);
    for (let rest = levels; rest !== 0; rest &= rest - 1) {
      const level = lowest(rest);
      this.relax(place, level, prices[level], to + stride + level, to);
    }
  }

  /** The least that the other cells cost when this one is at this level. */
  costOfOthers(place: number, level: number): number {
    const {costs, stride} = this;
    const before = this.earlier + place * stride;
    const after = (place + 1) * stride + level;
    let least = impossible;
    for (let total = this.leastTotal(place, level), most = this.mostTotal(place, level); total <= most; total++) {
      const cost = costs[before + total] + costs[after + total];
      if (cost < least) least = cost;
    }
    return least;
  }

  private relax(place: number, level: number, price: number, from: number, to: number): void {
    const {costs} = this;
    for (let total = this.leastTotal(place, level), most = this.mostTotal(place, level); total <= most; total++) {
      const cost = costs[from + total] + price;
      if (cost < costs[to + total]) costs[to + total] = cost;
    }
  }

  /** The range of totals before a cell at this level from which the target can be met. */
  private leastTotal(place: number, level: number): number {
    return Math.max(0, this.target - level - topLevel * (this.length - place - 1));
  }

  private mostTotal(place: number, level: number): number {
    return Math.min(this.target - level, topLevel * place);
  }
}
