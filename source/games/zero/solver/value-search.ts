import type {Cell} from '../rules/board.ts';
import type {Auction, Lot} from './auction.ts';
import {type Bits, has, lowest} from './bits.ts';
import {type Ledger, topLevel} from './ledger.ts';
import {areTwins, type Line, type Sides} from './line.ts';

/** Lines to mend with `budget` cells, in one group or in any number. */
export type Task = {readonly lines: Sides<Line>; readonly budget: number; readonly isOneGroup: boolean};

/** A row, and how things stand when the search comes to it. Its lists have an entry for each column. */
type Stage = {
  readonly lots: readonly Lot[];
  readonly ledger: Ledger;
  /** The nearest earlier row that is its twin. */
  readonly twin: Stage | undefined;
  /** The levels in the earlier rows, added up. */
  readonly totals: number[];
  /** The columns that are joined to this one by changed cells, and by those of them that are not at ±9. */
  readonly clusters: Bits[];
  readonly looseClusters: Bits[];
  /** The nearest earlier twin column with the same total, or −1. */
  readonly doubles: number[];
  readonly chosen: number[];
  /** The totals from which there is no way on, with the fewest cells that they were reached with. */
  readonly deadEnds: Map<string, number>;
  cellsUsed: number;
};

const limits = 1 | (1 << topLevel);
const mostDeadEndsInRow = 50_000;

/**
 * A depth-first search that gives each cell a value, lowest first, as far as the auction's prices allow.
 * It need only keep the win that sorts first. That win has its twins in order, never comes to a row with the totals
 * of an earlier try, and has a cell at ±9 in each loop, or else some amount could be passed round the loop.
 */
export class ValueSearch {
  private readonly auction: Auction;
  private readonly stages: Stage[] = [];
  private readonly ledgers: readonly Ledger[];
  /** For each column, the first of its twins. */
  private readonly kinds: readonly number[];
  private readonly isOneGroup: boolean;
  private readonly loopsAllowed: number;
  private triesLeft = 0;

  /** `byColumns` swaps the parts that rows and columns play. */
  constructor(auction: Auction, {lines, budget, isOneGroup}: Task, byColumns: boolean) {
    const [own, across] = byColumns ? (['columns', 'rows'] as const) : (['rows', 'columns'] as const);
    const zeros = (): number[] => lines[across].map(() => 0);
    const singles = (): Bits[] => lines[across].map((_, column) => 1 << column);
    this.auction = auction;
    this.ledgers = auction.ledgers[across];
    this.kinds = lines[across].map(line => lines[across].findIndex(other => areTwins(line, other)));
    this.isOneGroup = isOneGroup;
    this.loopsAllowed = isOneGroup ? budget - (lines.rows.length + lines.columns.length - 1) : budget;
    for (const [row, line] of lines[own].entries()) {
      this.stages.push({
        lots: auction.lots.filter(lot => (byColumns ? lot.column : lot.row) === row),
        ledger: auction.ledgers[own][row],
        twin: this.stages.findLast((_, earlier) => areTwins(line, lines[own][earlier])),
        totals: zeros(),
        clusters: singles(),
        looseClusters: singles(),
        doubles: zeros(),
        chosen: zeros(),
        deadEnds: new Map(),
        cellsUsed: 0,
      });
    }
  }

  /** Starts again at the latest prices, which is quick as far as the dead ends are known. */
  advance(tries: number): Cell[] | 'none' | 'unfinished' {
    this.triesLeft = tries;
    if (!this.enter(0, this.auction.slack, this.loopsAllowed)) return 'none';
    if (this.triesLeft < 0) return 'unfinished';
    return this.stages.flatMap(({lots, chosen}) => lots.filter((lot, column) => chosen[column] !== lot.unchanged));
  }

  /** True ends the search, with a win or for want of tries. */
  private enter(row: number, slack: number, loopsLeft: number): boolean {
    const {kinds} = this;
    const {totals, doubles, deadEnds, cellsUsed, twin} = this.stages[row];
    const marks = totals.map((total, column) => kinds[column] * 256 + total);
    for (let column = 0; column < marks.length; column++) {
      doubles[column] = column === 0 ? -1 : marks.lastIndexOf(marks[column], column - 1);
    }
    const key = String.fromCharCode(...marks.sort((one, other) => one - other));
    if ((deadEnds.get(key) ?? Number.POSITIVE_INFINITY) <= cellsUsed) return false;
    if (this.fill(row, 0, 0, slack, loopsLeft, 0, 0, twin)) return true;
    if (deadEnds.size < mostDeadEndsInRow) deadEnds.set(key, cellsUsed);
    return false;
  }

  /** The row's earlier cells come to `total`, are linked to `joined` and `loose`, and are the same as `twin`'s. */
  private fill(
    row: number,
    column: number,
    total: number,
    slack: number,
    loopsLeft: number,
    joined: Bits,
    loose: Bits,
    twin: Stage | undefined,
  ): boolean {
    const stage = this.stages[row];
    const {lots, ledger, totals, doubles, chosen} = stage;
    if (column === lots.length) return this.leave(row, slack, loopsLeft, joined, loose);
    if (--this.triesLeft < 0) return true;
    const {levels, unchanged} = lots[column];
    const across = this.ledgers[column];
    const funds = slack + ledger.onward(column, total) + across.onward(row, totals[column]);
    const closesLoop = has(joined, column);
    const inTwin = twin ? twin.chosen[column] : 0;
    let open = levels & (-1 << Math.max(inTwin, doubles[column] < 0 ? 0 : chosen[doubles[column]]));
    if (closesLoop && loopsLeft === 0) open &= 1 << unchanged;
    if (has(loose, column)) open &= limits | (1 << unchanged);
    for (; open !== 0; open &= open - 1) {
      const level = lowest(open);
      const isChanged = level !== unchanged;
      const toPay = ledger.onward(column + 1, total + level) + across.onward(row + 1, totals[column] + level);
      const left = funds - toPay - (isChanged ? 1 : 0);
      if (left < 0) continue;
      chosen[column] = level;
      const isOver = this.fill(
        row,
        column + 1,
        total + level,
        left,
        isChanged && closesLoop ? loopsLeft - 1 : loopsLeft,
        isChanged ? joined | stage.clusters[column] : joined,
        isChanged && !has(limits, level) ? loose | stage.looseClusters[column] : loose,
        level === inTwin ? twin : undefined,
      );
      if (isOver) return true;
    }
    return false;
  }

  private leave(row: number, slack: number, loopsLeft: number, joined: Bits, loose: Bits): boolean {
    if (row === this.stages.length - 1) return true;
    if (this.isOneGroup && joined === 0) return false;
    const {lots, totals, clusters, looseClusters, chosen, cellsUsed} = this.stages[row];
    const next = this.stages[row + 1];
    next.cellsUsed = cellsUsed;
    for (let column = 0; column < lots.length; column++) {
      next.totals[column] = totals[column] + chosen[column];
      next.clusters[column] = has(joined, column) ? joined : clusters[column];
      next.looseClusters[column] = has(loose, column) ? loose : looseClusters[column];
      if (chosen[column] !== lots[column].unchanged) next.cellsUsed++;
    }
    return this.enter(row + 1, slack, loopsLeft);
  }
}
