import {allOf, type Bits, membersOf, sizeOf} from './bits.ts';
import type {Price} from './buyer.ts';
import {impossible, type Line, mapSides, type Sides} from './line.ts';
import {Market, tolerance} from './prices.ts';

/** Some of a board's rows and columns, with the cells where they cross. */
export type Area = {readonly rows: Bits; readonly columns: Bits};

const hagglingRounds = 45;

/** Par is seldom further than this above the count of cells, so the haggling aims there. */
const usualGap = 3;

/** For each set of a line's places, the least that any pattern inside it scores. */
function leastWithin(line: Line, scores: readonly number[]): Float64Array {
  const least = new Float64Array(1 << line.values.length).fill(impossible);
  for (let index = 0; index < scores.length; index++) least[line.patterns[index]] = scores[index];
  for (let bit = 1; bit < least.length; bit *= 2) {
    for (let set = bit; set < least.length; set = (set + 1) | bit) least[set] = Math.min(least[set], least[set ^ bit]);
  }
  return least;
}

/** Lower bounds on the cells that mend an area, at the cost of a few look-ups for each line. */
export class QuickBounds {
  readonly everything: Area;
  private readonly lines: Sides<Line>;
  private readonly fewest: Sides<Float64Array>;
  private readonly cheapest: Sides<Float64Array>;
  private readonly prices: readonly Price[];

  constructor(lines: Sides<Line>) {
    this.lines = lines;
    this.everything = {rows: allOf(lines.rows.length), columns: allOf(lines.columns.length)};
    this.fewest = mapSides(lines, line => leastWithin(line, line.patterns.map(sizeOf)));
    const market = new Market(mapSides(lines, line => ({line, patterns: line.patterns})));
    market.haggle(hagglingRounds, this.byCount(this.everything, 0) + usualGap);
    this.cheapest = mapSides(market.quotes(), ({line, costs}) => leastWithin(line, costs));
    this.prices = market.bestPrices;
  }

  forAnySplit(area: Area): number {
    return Math.max(this.byCount(area, 0), this.byPrice(area));
  }

  /** To join the lines takes one cell fewer than there are lines, and changes even those that are zero. */
  forOneGroup(area: Area): number {
    const toJoin = sizeOf(area.rows) + sizeOf(area.columns) - 1;
    return Math.max(toJoin, this.byCount(area, Math.min(toJoin, 1)), this.byPrice(area));
  }

  /** The whole board's prices, which make a good start for an area's own. */
  pricesIn({rows, columns}: Area): Price[] {
    const size = this.lines.rows.length;
    return membersOf(rows).flatMap(row => membersOf(columns).map(column => this.prices[row * size + column]));
  }

  private byPrice({rows, columns}: Area): number {
    let total = 0;
    for (const row of membersOf(rows)) total += this.cheapest.rows[row][columns];
    for (const column of membersOf(columns)) total += this.cheapest.columns[column][rows];
    return Math.ceil(total - tolerance);
  }

  /** A cell is raised or lowered, never both, and serves one row and one column. */
  private byCount({rows, columns}: Area, eachWayInZeroLine: number): number {
    const moved = (sign: 1 | -1, side: keyof Area, own: Bits, across: Bits): number => {
      let cells = 0;
      for (const index of membersOf(own)) {
        const {need} = this.lines[side][index];
        if (need === 0) cells += eachWayInZeroLine;
        else if (need * sign > 0) cells += this.fewest[side][index][across];
      }
      return cells;
    };
    const raised = Math.max(moved(1, 'rows', rows, columns), moved(1, 'columns', columns, rows));
    const lowered = Math.max(moved(-1, 'rows', rows, columns), moved(-1, 'columns', columns, rows));
    return raised + lowered;
  }
}
