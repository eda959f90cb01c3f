import {type Board, type Cell, type Change, columnSums, largestValue, rowSums} from '../rules/board.ts';
import {type Bits, has, lowest} from './bits.ts';

/**
 * Rows and then columns as the nodes of a flow network, with the open cells, which may change, between them.
 * Adding to a cell carries that much from its row to its column; taking from it carries it back.
 */
export class Network {
  private readonly board: Board;
  private readonly size: number;
  /** The next three lists end to end, so that they can be copied at once. */
  private readonly state: Int32Array;
  /** In reading order. */
  private readonly values: Int32Array;
  /** What each node has still to send, or below zero, to receive. */
  private readonly surplus: Int32Array;
  /** For each node, those that it has room to send to. */
  private readonly exits: Int32Array;
  private readonly cameFrom: Int32Array;
  /** The nodes that the surplus can get to. After `settle`, only a cell that leads out of them can help. */
  private reached: Bits = 0;

  constructor(board: Board, cells: readonly Cell[]) {
    const size = board.length;
    this.board = board;
    this.size = size;
    this.state = new Int32Array(size * (size + 4));
    this.values = this.state.subarray(0, size * size);
    this.surplus = this.state.subarray(size * size, size * (size + 2));
    this.exits = this.state.subarray(size * (size + 2));
    this.cameFrom = new Int32Array(2 * size);
    this.values.set(board.flat());
    this.surplus.set([...rowSums(board).map(total => -total), ...columnSums(board)]);
    for (const cell of cells) this.open(cell);
  }

  copy(other: Network): void {
    this.state.set(other.state);
  }

  open({row, column}: Cell): void {
    this.add(row, column, 0);
  }

  /** Puts the cell's first value back, and keeps it there. */
  close({row, column}: Cell): void {
    this.add(row, column, this.board[row][column] - this.values[row * this.size + column]);
    this.exits[row] &= ~(1 << (this.size + column));
    this.exits[this.size + column] &= ~(1 << row);
  }

  /** Sends all it can of every surplus to lines that lack it, and returns what is left. Zero is a win. */
  settle(): number {
    for (let sink = this.findShortfall(); sink >= 0; sink = this.findShortfall()) this.sendTo(sink);
    let left = 0;
    for (let node = 0; node < this.surplus.length; node++) left += Math.max(0, this.surplus[node]);
    return left;
  }

  /** Whether a closed cell could carry anything out of the nodes where `settle` left the surplus stuck. */
  wouldHelp({row, column}: Cell): boolean {
    const columnNode = this.size + column;
    if (has(this.reached, row) === has(this.reached, columnNode)) return false;
    return (has(this.reached, row) ? this.room(row, columnNode) : this.room(columnNode, row)) > 0;
  }

  /** In reading order. */
  changes(): Change[] {
    return this.board
      .flatMap((values, row) =>
        values.map((_, column) => ({row, column, value: this.values[row * this.size + column]})),
      )
      .filter(({row, column, value}) => value !== this.board[row][column]);
  }

  private add(row: number, column: number, amount: number): void {
    const {size, values, surplus, exits} = this;
    const columnNode = size + column;
    const value = values[row * size + column] + amount;
    values[row * size + column] = value;
    surplus[row] -= amount;
    surplus[columnNode] += amount;
    exits[row] = value < largestValue ? exits[row] | (1 << columnNode) : exits[row] & ~(1 << columnNode);
    exits[columnNode] = value > -largestValue ? exits[columnNode] | (1 << row) : exits[columnNode] & ~(1 << row);
  }

  private room(from: number, to: number): number {
    const {size, values} = this;
    return from < to ? largestValue - values[from * size + to - size] : largestValue + values[to * size + from - size];
  }

  /** Spreads out from every surplus, noting the way in `cameFrom`. −1 if no node that lacks anything is reached. */
  private findShortfall(): number {
    const {surplus, exits, cameFrom} = this;
    let reached = 0;
    for (let node = 0; node < surplus.length; node++) if (surplus[node] > 0) reached |= 1 << node;
    for (let waiting = reached; waiting !== 0; ) {
      const from = lowest(waiting);
      const fresh = exits[from] & ~reached;
      for (let rest = fresh; rest !== 0; rest &= rest - 1) {
        const to = lowest(rest);
        cameFrom[to] = from;
        if (surplus[to] < 0) return to;
      }
      reached |= fresh;
      waiting = (waiting & (waiting - 1)) | fresh;
    }
    this.reached = reached;
    return -1;
  }

  private sendTo(sink: number): void {
    const {size, surplus, cameFrom} = this;
    let amount = -surplus[sink];
    let source = sink;
    for (; surplus[source] <= 0; source = cameFrom[source]) {
      amount = Math.min(amount, this.room(cameFrom[source], source));
    }
    amount = Math.min(amount, surplus[source]);
    for (let to = sink; to !== source; to = cameFrom[to]) {
      const from = cameFrom[to];
      if (from < to) this.add(from, to - size, amount);
      else this.add(to, from - size, -amount);
    }
  }
}
