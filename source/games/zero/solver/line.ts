import {sum} from '../../../core/lists.ts';
import {type Board, largestValue} from '../board.ts';
import {type Bits, sizeOf, subsetSums} from './bits.ts';

/** More turns than any board has cells. */
export const impossible = 100;

/** A row or a column, or the part of one that lies in a block. A set of its cells to change is a pattern. */
export class Line {
  /** What must be added to the whole line to make it zero. */
  readonly need: number;
  readonly values: readonly number[];
  /** For each pattern, how far its cells can rise in all. */
  readonly rise: Int16Array;
  /** For each pattern, how far its cells can fall in all. */
  readonly fall: Int16Array;

  constructor(values: readonly number[], need = -sum(values)) {
    this.need = need;
    this.values = values;
    this.rise = subsetSums(values.map(value => largestValue - value));
    this.fall = subsetSums(values.map(value => largestValue + value));
  }

  /** The same need, to be met in these places alone. */
  narrowedTo(places: readonly number[]): Line {
    return new Line(
      places.map(place => this.values[place]),
      this.need,
    );
  }

  isMendedBy(pattern: Bits): boolean {
    return this.need <= this.rise[pattern] && -this.need <= this.fall[pattern];
  }

  /** The most that can be added at `places` while the line is mended with this pattern. */
  mostAdded(pattern: Bits, places: Bits): number {
    return Math.min(this.rise[pattern & places], this.need + this.fall[pattern & ~places]);
  }

  /** For each set of places, the fewest cells among them that can mend the line. */
  fewestCells(): Uint8Array {
    const fewest = new Uint8Array(this.rise.length).fill(impossible);
    for (let places = 0; places < fewest.length; places++) {
      if (!this.isMendedBy(places)) continue;
      fewest[places] = sizeOf(places);
      for (let rest = places; rest !== 0; rest &= rest - 1) {
        fewest[places] = Math.min(fewest[places], fewest[places ^ (rest & -rest)]);
      }
    }
    return fewest;
  }
}

/** Some rows and some columns, which are to be mended using only the cells where they cross. */
export type Block = {readonly rows: readonly Line[]; readonly columns: readonly Line[]};

export const wholeBlock = (board: Board): Block => ({
  rows: board.map(row => new Line(row)),
  columns: board.map((_, column) => new Line(board.map(row => row[column]))),
});

export const innerBlock = (block: Block, rows: readonly number[], columns: readonly number[]): Block => ({
  rows: rows.map(row => block.rows[row].narrowedTo(columns)),
  columns: columns.map(column => block.columns[column].narrowedTo(rows)),
});
