import type {Cell} from '../rules/board.ts';
import {type Bits, has, lowest} from './bits.ts';
import {areIdentical, type BoardLine, type Sides} from './board-line.ts';
import {type LineCosts, topLevel} from './line-costs.ts';
import type {Price} from './line-pricer.ts';
import {type PricedCell, ValueBound} from './value-bound.ts';

/** A row, and the state of the search when it reaches that row. Each array has an entry for each column. */
type RowState = {
  readonly cells: readonly PricedCell[];
  readonly costs: LineCosts;
  /** The nearest earlier row that is identical to this one. */
  readonly sameRow: RowState | undefined;
  /** The levels in the earlier rows, added up. */
  readonly totals: number[];
  /** The columns that are connected to this one by changed cells that are not at ±9. */
  readonly connected: Bits[];
  /** The nearest earlier identical column that has the same total, or −1. */
  readonly sameColumn: number[];
  readonly chosen: number[];
  /** The column totals that have led to no win, each with the fewest changed cells that it was reached with. */
  readonly deadEnds: Map<string, number>;
  cellsUsed: number;
};

const extremeLevels = 1 | (1 << topLevel);
const maxDeadEndsPerRow = 50_000;

/**
 * A depth-first search that gives each cell a value, lowest first, and prunes with `ValueBound`. It needs to find only
 * the win that sorts first. In that win, identical lines are in order, and every loop of changed cells has a cell at
 * ±9. Otherwise some amount could be moved round the loop to give a win that sorts earlier. A value is also dropped
 * if it ends a row with column totals that have already failed with no more changed cells.
 */
class ValueSearch {
  private readonly bound: ValueBound;
  private readonly rows: RowState[] = [];
  private readonly columnCosts: readonly LineCosts[];
  /** For each column, the index of the first column that is identical to it. */
  private readonly firstIdentical: readonly number[];
  private triesLeft = 0;

  /** `byColumns` swaps the roles of rows and columns. */
  constructor(bound: ValueBound, lines: Sides<BoardLine>, byColumns: boolean) {
    const [own, across] = byColumns ? (['columns', 'rows'] as const) : (['rows', 'columns'] as const);
    const zeros = (): number[] => lines[across].map(() => 0);
    this.bound = bound;
    this.columnCosts = bound.lineCosts[across];
    this.firstIdentical = lines[across].map(line => lines[across].findIndex(other => areIdentical(line, other)));
    for (const [row, line] of lines[own].entries()) {
      this.rows.push({
        cells: bound.cells.filter(cell => (byColumns ? cell.column : cell.row) === row),
        costs: bound.lineCosts[own][row],
        sameRow: this.rows.findLast((_, earlier) => areIdentical(line, lines[own][earlier])),
        totals: zeros(),
        connected: lines[across].map((_, column) => 1 << column),
        sameColumn: zeros(),
        chosen: zeros(),
        deadEnds: new Map(),
        cellsUsed: 0,
      });
    }
  }

  /** Restarts the search at the latest prices. The dead ends that it has recorded let it skip most earlier work. */
  advance(tries: number): Cell[] | 'none' | 'unfinished' {
    this.triesLeft = tries;
    if (!this.enter(0, this.bound.slack)) return 'none';
    if (this.triesLeft < 0) return 'unfinished';
    return this.rows.flatMap(({cells, chosen}) => cells.filter((cell, column) => chosen[column] !== cell.unchanged));
  }

  /** Returns true to end the search, because it has found a win or has run out of tries. */
  private enter(row: number, slack: number): boolean {
    const {firstIdentical} = this;
    const {totals, sameColumn, deadEnds, cellsUsed, sameRow} = this.rows[row];
    const columnKeys = totals.map((total, column) => firstIdentical[column] * 256 + total);
    for (let column = 0; column < columnKeys.length; column++) {
      sameColumn[column] = column === 0 ? -1 : columnKeys.lastIndexOf(columnKeys[column], column - 1);
    }
    const key = String.fromCharCode(...columnKeys.sort((one, other) => one - other));
    if ((deadEnds.get(key) ?? Number.POSITIVE_INFINITY) <= cellsUsed) return false;
    if (this.fill(row, 0, 0, slack, 0, sameRow)) return true;
    if (deadEnds.size < maxDeadEndsPerRow) deadEnds.set(key, cellsUsed);
    return false;
  }

  /**
   * Tries each level for one cell. The row's earlier cells add up to `total` and connect it to the columns in `linked`.
   * `sameRow` is given while they are the same as that row's.
   */
  private fill(
    row: number,
    column: number,
    total: number,
    slack: number,
    linked: Bits,
    sameRow: RowState | undefined,
  ): boolean {
    const state = this.rows[row];
    const {cells, costs, totals, sameColumn, chosen} = state;
    if (column === cells.length) return this.leave(row, slack, linked);
    if (--this.triesLeft < 0) return true;
    const {levels, unchanged} = cells[column];
    const across = this.columnCosts[column];
    const available = slack + costs.costFrom(column, total) + across.costFrom(row, totals[column]);
    const inSameRow = sameRow ? sameRow.chosen[column] : 0;
    let open = levels & (-1 << Math.max(inSameRow, sameColumn[column] < 0 ? 0 : chosen[sameColumn[column]]));
    if (has(linked, column)) open &= extremeLevels | (1 << unchanged);
    for (; open !== 0; open &= open - 1) {
      const level = lowest(open);
      const isChanged = level !== unchanged;
      const costOfRest = costs.costFrom(column + 1, total + level) + across.costFrom(row + 1, totals[column] + level);
      const left = available - costOfRest - (isChanged ? 1 : 0);
      if (left < 0) continue;
      chosen[column] = level;
      const isOver = this.fill(
        row,
        column + 1,
        total + level,
        left,
        isChanged && !has(extremeLevels, level) ? linked | state.connected[column] : linked,
        level === inSameRow ? sameRow : undefined,
      );
      if (isOver) return true;
    }
    return false;
  }

  private leave(row: number, slack: number, linked: Bits): boolean {
    if (row === this.rows.length - 1) return true;
    const {cells, totals, connected, chosen, cellsUsed} = this.rows[row];
    const next = this.rows[row + 1];
    next.cellsUsed = cellsUsed;
    for (let column = 0; column < cells.length; column++) {
      next.totals[column] = totals[column] + chosen[column];
      next.connected[column] = has(linked, column) ? linked : connected[column];
      if (chosen[column] !== cells[column].unchanged) next.cellsUsed++;
    }
    return this.enter(row + 1, slack);
  }
}

const tuningRounds = 2;

/** Each slice of work has this many more tries than the last. */
const triesPerSlice = 5000;

/**
 * Searches the whole board for a win in `budget` turns, and yields after each slice of work. It returns the cells to
 * change, or undefined if there is no such win. It alternates between rows and columns, as either can be far quicker.
 */
export function* searchByValues(
  lines: Sides<BoardLine>,
  budget: number,
  prices: readonly Price[],
): Generator<void, Cell[] | undefined> {
  const bound = new ValueBound(lines, budget, prices);
  const searches: ValueSearch[] = [];
  for (let slice = 0; ; slice++) {
    bound.tune(slice === 0 ? 1 : tuningRounds);
    if (bound.slack < 0) return undefined;
    searches[slice % 2] ??= new ValueSearch(bound, lines, slice % 2 === 1);
    const outcome = searches[slice % 2].advance(triesPerSlice * (slice + 1));
    if (outcome === 'none') return undefined;
    if (outcome !== 'unfinished') return outcome.map(({row, column}) => ({row, column}));
    yield;
  }
}
