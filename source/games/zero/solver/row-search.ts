import type {Cell} from '../rules/board.ts';
import {type Bits, lowest, membersOf, sizeOf} from './bits.ts';
import {type Block, fewestCells, spareCells} from './block.ts';
import {CellsWanted} from './cells-wanted.ts';
import {costTree, extended, type Paths} from './column-costs.ts';
import {type PricedChoice, priceBound, tolerance} from './prices.ts';
import {Reach} from './reach.ts';
import {Twins} from './twins.ts';

/** How things stand when the search comes to a row. */
type Position = {
  readonly cellsLeft: number;
  /** Cells beyond the fewest that this row and the later ones need. */
  readonly spare: number;
  /** The columns, in the sets that the earlier rows have joined. */
  readonly clusters: readonly Bits[];
  readonly paths: Paths;
  /** The bound from prices, given the earlier rows' patterns. */
  readonly bound: number;
};

type Option = {readonly pattern: Bits; readonly bound: number};

/** Roughly how many patterns a line has to choose from, counting the dear ones for less. */
const freedom = ({costs, cheapest}: PricedChoice): number =>
  costs.reduce((total, cost) => total + 1 / (1 + cost - cheapest) ** 4, 0);

function joinedBy(pattern: Bits, clusters: readonly Bits[]): Bits[] {
  const joined = [0];
  for (const cluster of clusters) {
    if (cluster & pattern) joined[0] |= cluster;
    else joined.push(cluster);
  }
  return joined;
}

/** A depth-first search that gives each row of a block a pattern, the least free row first. It can be paused. */
export class RowSearch {
  private readonly order: readonly number[];
  private readonly block: Block<PricedChoice>;
  private readonly costTrees: readonly Float64Array[];
  private readonly reach: Reach;
  private readonly twins: Twins;
  private readonly wanted: CellsWanted[] = [];
  private readonly chosen: Bits[] = [];
  /** For each row reached, the options still to try, the most promising last. */
  private readonly stack: {position: Position; options: Option[]}[] = [];

  constructor(block: Block<PricedChoice>) {
    const {rows, columns, budget} = block;
    const freedoms = rows.map(freedom);
    this.order = rows.map((_, row) => row).sort((one, other) => freedoms[one] - freedoms[other]);
    this.block = {rows: this.order.map(row => rows[row]), columns, budget};
    this.costTrees = columns.map(column => costTree(column, this.order));
    this.reach = new Reach(this.block);
    this.twins = new Twins(this.block);
    this.enter({
      cellsLeft: budget,
      spare: spareCells(rows, budget),
      clusters: columns.map((_, column) => 1 << column),
      paths: columns.map(() => 1),
      bound: priceBound(block),
    });
  }

  /** Goes on until this many more patterns have been tried. */
  advance(tries: number): Cell[] | 'none' | 'unfinished' {
    for (let tried = 0; tried < tries; tried++) {
      const row = this.stack.length - 1;
      if (row < 0) return 'none';
      const {position, options} = this.stack[row];
      const option = options.pop();
      if (!option) {
        this.stack.pop();
        continue;
      }
      const next = this.play(row, position, option);
      if (next && row === this.order.length - 1) return this.chosenCells();
      if (next) this.enter(next);
    }
    return 'unfinished';
  }

  /** The position after a row takes an option, unless that can be seen to lead nowhere. */
  private play(row: number, position: Position, {pattern, bound}: Option): Position | undefined {
    const cellsLeft = position.cellsLeft - sizeOf(pattern);
    const spare = position.spare - sizeOf(pattern) + fewestCells(this.block.rows[row]);
    const clusters = joinedBy(pattern, position.clusters);
    this.wanted[row] ??= new CellsWanted(this.block, row);
    if (this.wanted[row].after(pattern, this.reach.lacking[row], clusters) > cellsLeft) return undefined;
    if (!this.reach.place(row, pattern, spare)) return undefined;
    this.chosen[row] = pattern;
    return {cellsLeft, spare, clusters, paths: extended(position.paths, pattern), bound};
  }

  /** Lists the next row's patterns that the budget allows, by price and by the cells needed to join everything. */
  private enter(position: Position): void {
    const {cellsLeft, spare, clusters, paths} = position;
    const row = this.stack.length;
    const choice = this.block.rows[row];
    const largest = fewestCells(choice) + spare;
    const loopsAllowed = cellsLeft - (clusters.length + this.order.length - row - 1);
    let boundIfUnchanged = position.bound - choice.cheapest;
    const extraIfChanged = this.costTrees.map((tree, column) => {
      const path = paths[column];
      boundIfUnchanged += tree[2 * path] - tree[path];
      return tree[2 * path + 1] - tree[2 * path];
    });
    const options: Option[] = [];
    for (let index = 0; index < choice.patterns.length && sizeOf(choice.patterns[index]) <= largest; index++) {
      const pattern = choice.patterns[index];
      if (!this.twins.allow(row, pattern, this.chosen, paths)) continue;
      let bound = boundIfUnchanged + choice.costs[index];
      for (let rest = pattern; rest !== 0; rest &= rest - 1) bound += extraIfChanged[lowest(rest)];
      if (bound > this.block.budget + tolerance) continue;
      let loops = sizeOf(pattern);
      for (const cluster of clusters) if (cluster & pattern) loops--;
      if (loops <= loopsAllowed) options.push({pattern, bound});
    }
    this.stack.push({position, options: options.sort((one, other) => other.bound - one.bound)});
  }

  private chosenCells(): Cell[] {
    return this.order.flatMap((row, rank) => membersOf(this.chosen[rank]).map(column => ({row, column})));
  }
}
