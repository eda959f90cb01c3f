import {sum} from '../../../engine/lists.ts';
import type {Block, Choice} from './block.ts';
import {Buyer, type Price} from './buyer.ts';
import {mapSides, type Sides} from './line.ts';

/** Far more than rounding can add to a bound, so that it never rules out a real win. */
export const tolerance = 1e-6;

/** The share of one round's demand that is carried into the next, to stop prices zigzagging. */
const momentum = 0.7;
/** After this many rounds with no better bound, steps shrink by `slowdown`. */
const patience = 10;
const slowdown = 0.6;
/** How far past the budget to aim, since only a bound beyond it proves anything. */
const overshoot = 0.1;

/** A choice with the cost of each of its patterns. */
export type PricedChoice = Choice & {readonly costs: readonly number[]; readonly cheapest: number};

const noPrice = (): Price => ({forChange: 0, forAmount: 0});
const copyOf = (prices: readonly Price[]): Price[] => prices.map(({forChange, forAmount}) => ({forChange, forAmount}));

/**
 * A Lagrangian bound. When every line buys its cheapest pattern, the bills add up to no more than the turns of any win.
 * Moving each price against the disagreement between the cell's row and column raises that total.
 */
export class Market {
  /** The prices that gave the highest bound so far, a cell at a time in reading order. */
  bestPrices: readonly Price[];
  private bound = Number.NEGATIVE_INFINITY;
  private readonly buyers: Sides<Buyer>;
  private readonly prices: Price[];
  /** How much more of each cell its row wants than its column, with older rounds fading. */
  private readonly demand: Price[];
  private pace = 1;

  constructor({rows, columns}: Sides<Choice>, openingPrices?: readonly Price[]) {
    const cellsOfRow = (row: number): number[] => columns.map((_, column) => row * columns.length + column);
    const cellsOfColumn = (column: number): number[] => rows.map((_, row) => row * columns.length + column);
    this.buyers = {
      rows: rows.map((choice, row) => new Buyer(choice, cellsOfRow(row), 1)),
      columns: columns.map((choice, column) => new Buyer(choice, cellsOfColumn(column), -1)),
    };
    this.bestPrices = openingPrices ?? Array.from({length: rows.length * columns.length}, noPrice);
    this.prices = copyOf(this.bestPrices);
    this.demand = this.prices.map(noPrice);
  }

  /** Adjusts the prices for this many rounds, or until they show that `budget` turns are too few. */
  haggle(rounds: number, budget: number): void {
    const everyone = [...this.buyers.rows, ...this.buyers.columns];
    let idleRounds = 0;
    for (let round = 0; round < rounds && this.bound <= budget + tolerance; round++) {
      for (const cell of this.demand) {
        cell.forChange *= momentum;
        cell.forAmount *= momentum;
      }
      let bound = 0;
      for (const buyer of everyone) {
        buyer.readPrices(this.prices);
        bound += buyer.buy(this.demand);
      }
      if (bound > this.bound) {
        this.bound = bound;
        this.bestPrices = copyOf(this.prices);
        idleRounds = 0;
      } else if (++idleRounds % patience === 0) this.pace *= slowdown;
      this.movePrices(budget + overshoot - bound);
    }
  }

  /** Every pattern's cost at the best prices. */
  quotes(): Sides<PricedChoice> {
    const quote = (buyer: Buyer): PricedChoice => {
      buyer.readPrices(this.bestPrices);
      const {line, patterns} = buyer.choice;
      const costs = patterns.map(pattern => buyer.costOf(pattern));
      return {line, patterns, costs, cheapest: Math.min(...costs)};
    };
    return mapSides(this.buyers, quote);
  }

  /** Polyak's step: as far as would close the gap if the bound rose in a straight line. */
  private movePrices(gap: number): void {
    let steepness = 0;
    for (const {forChange, forAmount} of this.demand) steepness += forChange * forChange + forAmount * forAmount;
    const step = (this.pace * gap) / Math.max(steepness, 1);
    for (let cell = 0; cell < this.prices.length; cell++) {
      this.prices[cell].forChange += step * this.demand[cell].forChange;
      this.prices[cell].forAmount += step * this.demand[cell].forAmount;
    }
  }
}

/** No win has fewer turns than this. */
export const priceBound = ({rows, columns}: Sides<PricedChoice>): number =>
  sum([...rows, ...columns].map(choice => choice.cheapest));

/** Drops each pattern that would break the budget even if every other line had its cheapest. */
export function affordable(quotes: Sides<PricedChoice>, budget: number): Block<PricedChoice> {
  const margin = budget + tolerance - priceBound(quotes);
  const narrow = ({line, patterns, costs, cheapest}: PricedChoice): PricedChoice => ({
    line,
    patterns: patterns.filter((_, index) => costs[index] <= cheapest + margin),
    costs: costs.filter(cost => cost <= cheapest + margin),
    cheapest,
  });
  return {...mapSides(quotes, narrow), budget};
}
