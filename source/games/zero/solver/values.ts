import {range} from '../../../core/lists.ts';
import {type Board, type Cell, type Change, columnSums, largestValue, rowSums} from '../board.ts';

/** Adding to a cell carries that much from its row to its column; taking from it carries it back. */
type Arc = Cell & {readonly from: number; readonly to: number; readonly sign: 1 | -1};

/** Rows and then columns as the nodes of a flow network, with the cells that may change between them. */
class Network {
  readonly values: number[][];
  /** What each line has still to send, or below zero, to receive. */
  private readonly surplus: number[];
  private readonly arcsFrom: Arc[][];

  constructor(board: Board, cells: readonly Cell[]) {
    this.values = board.map(row => [...row]);
    this.surplus = [...rowSums(board).map(total => -total), ...columnSums(board)];
    this.arcsFrom = this.surplus.map(() => []);
    for (const {row, column} of cells) {
      const columnNode = board.length + column;
      this.arcsFrom[row].push({row, column, from: row, to: columnNode, sign: 1});
      this.arcsFrom[columnNode].push({row, column, from: columnNode, to: row, sign: -1});
    }
  }

  /** Sends every surplus to a line that lacks it. False if the cells cannot carry it all. */
  settle(): boolean {
    for (let source = 0; source < this.surplus.length; source++) {
      while (this.surplus[source] > 0) {
        const path = this.pathToShortfall(source);
        if (!path) return false;
        const sink = path[0].to;
        const amount = Math.min(this.surplus[source], -this.surplus[sink], ...path.map(arc => this.room(arc)));
        for (const {row, column, sign} of path) this.values[row][column] += sign * amount;
        this.surplus[source] -= amount;
        this.surplus[sink] += amount;
      }
    }
    return true;
  }

  private room({row, column, sign}: Arc): number {
    return largestValue - sign * this.values[row][column];
  }

  /** A shortest path with room on it, last arc first. */
  private pathToShortfall(source: number): Arc[] | undefined {
    const reachedBy = new Array<Arc | undefined>(this.surplus.length);
    const queue = [source];
    for (const node of queue) {
      if (this.surplus[node] < 0) {
        const path: Arc[] = [];
        for (let arc = reachedBy[node]; arc; arc = reachedBy[arc.from]) path.push(arc);
        return path;
      }
      for (const arc of this.arcsFrom[node]) {
        if (arc.to === source || reachedBy[arc.to] || this.room(arc) === 0) continue;
        reachedBy[arc.to] = arc;
        queue.push(arc.to);
      }
    }
    return undefined;
  }
}

/** A win that changes none but these cells, in reading order, if there is one. */
export function winUsing(board: Board, cells: readonly Cell[]): Change[] | undefined {
  const network = new Network(board, cells);
  if (!network.settle()) return undefined;
  return changesBetween(board, network.values);
}

const changesBetween = (before: Board, after: Board): Change[] =>
  after.flatMap((values, row) =>
    range(values.length)
      .filter(column => values[column] !== before[row][column])
      .map(column => ({row, column, value: values[column]})),
  );

/** The win that needs no thought: every cell to zero. */
export const clearEverything = (board: Board): Change[] =>
  changesBetween(
    board,
    board.map(row => row.map(() => 0)),
  );

/** Drops each move that the others can make up for, starting with the cells that can do their lines least good. */
export function trimmed(board: Board, win: Change[]): Change[] {
  const [rows, columns] = [rowSums(board), columnSums(board)];
  const worth = ({row, column}: Cell): number =>
    Math.abs(rows[row] + columns[column]) + Math.sign(rows[row] + columns[column]) * board[row][column] * board.length;
  let [cells, best]: [Cell[], Change[]] = [win, win];
  for (const spare of win.toSorted((one, other) => worth(one) - worth(other))) {
    const others = cells.filter(cell => cell !== spare);
    const shorter = winUsing(board, others);
    if (shorter) [cells, best] = [others, shorter];
  }
  return best;
}
