import {largestSize, largestValue} from '../rules/board.ts';
import {type Bits, has} from './bits.ts';
import type {Choice} from './block.ts';

/**
 * What a cell's row pays, and its column is paid, for changing the cell at all and for each `priceUnit` added to it.
 * Each also pays for half of the turn, so in a win the lines' bills add up to its turns, whatever the prices are.
 */
export type Price = {forChange: number; forAmount: number};

/** About the size of a usual change, which keeps the two halves of a price on one scale. */
export const priceUnit = 12;

const span = 2 * largestValue;

/** Scratch space: for each pattern, a cost that it cannot be below. */
const floors = new Float64Array(1 << largestSize);

/** A line that mends itself as cheaply as it can at given prices, heedless of the lines that cross it. */
export class Buyer {
  readonly choice: Choice;
  private readonly cells: readonly number[];
  private readonly sign: 1 | -1;
  /** For each place, the cost of setting it to the least value, and of each step up from there. */
  private readonly baseCosts: Float64Array;
  private readonly stepCosts: Float64Array;
  private readonly cheapestFirst: number[];
  /** The cheapest pattern last time, which is usually hard to beat. */
  private favourite: Bits;
  private lastStepCost = 0;

  /** `cells` says where each place's price is kept. `sign` is 1 for a row and −1 for a column. */
  constructor(choice: Choice, cells: readonly number[], sign: 1 | -1) {
    this.choice = choice;
    this.cells = cells;
    this.sign = sign;
    this.baseCosts = new Float64Array(cells.length);
    this.stepCosts = new Float64Array(cells.length);
    this.cheapestFirst = cells.map((_, place) => place);
    this.favourite = choice.patterns[0];
  }

  /** Also ranks the places by step cost, inserting each in turn. */
  readPrices(prices: readonly Price[]): void {
    const {cells, sign, baseCosts, stepCosts, cheapestFirst} = this;
    for (let place = 0; place < cells.length; place++) {
      const {forChange, forAmount} = prices[cells[place]];
      stepCosts[place] = (sign * forAmount) / priceUnit;
      baseCosts[place] = 0.5 + sign * forChange - stepCosts[place] * (largestValue + this.choice.line.values[place]);
      let rank = place;
      for (; rank > 0 && stepCosts[cheapestFirst[rank - 1]] > stepCosts[place]; rank--) {
        cheapestFirst[rank] = cheapestFirst[rank - 1];
      }
      cheapestFirst[rank] = place;
    }
  }

  /** Sets the pattern's cells to the least value, then raises the cheapest until the line is zero. */
  costOf(pattern: Bits): number {
    const {line} = this.choice;
    let steps = line.need + line.fall[pattern];
    let cost = 0;
    for (let rank = 0; rank < this.cheapestFirst.length; rank++) {
      const place = this.cheapestFirst[rank];
      if (!has(pattern, place)) continue;
      const taken = Math.min(steps, span);
      cost += this.baseCosts[place] + this.stepCosts[place] * taken;
      steps -= taken;
    }
    return cost;
  }

  /** The cost of the cheapest pattern. What it takes of each cell is added to `demand`. */
  buy(demand: readonly Price[]): number {
    const {line, patterns} = this.choice;
    let least = this.costOf(this.favourite);
    this.workOutFloors();
    for (let index = 0; index < patterns.length; index++) {
      if (floors[patterns[index]] >= least) continue;
      const cost = this.costOf(patterns[index]);
      if (cost >= least) continue;
      least = cost;
      this.favourite = patterns[index];
    }
    let steps = line.need + line.fall[this.favourite];
    for (const place of this.cheapestFirst) {
      if (!has(this.favourite, place)) continue;
      const taken = Math.min(steps, span);
      if (steps > 0) this.lastStepCost = this.stepCosts[place];
      steps -= taken;
      demand[this.cells[place]].forChange += this.sign;
      demand[this.cells[place]].forAmount += (this.sign * (taken - largestValue - line.values[place])) / priceUnit;
    }
    return least;
  }

  /** Frees a pattern from reaching zero, and charges for any shortfall at the favourite's last step cost instead. */
  private workOutFloors(): void {
    const {need, values} = this.choice.line;
    const rate = this.lastStepCost;
    floors[0] = rate * need;
    for (let place = 0; place < values.length; place++) {
      const saving = span * Math.max(0, rate - this.stepCosts[place]);
      const cost = this.baseCosts[place] + rate * (largestValue + values[place]) - saving;
      for (let set = 0, bit = 1 << place; set < bit; set++) floors[set | bit] = floors[set] + cost;
    }
  }
}
