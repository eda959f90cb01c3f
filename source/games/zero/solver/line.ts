import {sum} from '../../../engine/lists.ts';
import {type Board, largestValue} from '../rules/board.ts';
import {type Bits, membersOf, setsBySize, sizeOf, subsetSums} from './bits.ts';

/** More turns than any board has cells. */
export const impossible = 1000;

/** A row or a column, or a part of one. A set of its cells to change is a pattern. */
export class Line {
  readonly values: readonly number[];
  /** What must be added to the whole line to make it zero. */
  readonly need: number;
  /** For each pattern, how far its cells can rise in all. */
  readonly rise: readonly number[];
  /** For each pattern, how far its cells can fall in all. */
  readonly fall: readonly number[];
  /** The patterns that can mend the line, smallest first. */
  readonly patterns: readonly Bits[];

  constructor(values: readonly number[], need: number) {
    this.values = values;
    this.need = need;
    this.rise = subsetSums(values.map(value => largestValue - value));
    this.fall = subsetSums(values.map(value => largestValue + value));
    const room = need > 0 ? this.rise : this.fall;
    // One change alone would spoil a line that is already zero.
    this.patterns = setsBySize[values.length].filter(pattern =>
      need === 0 ? sizeOf(pattern) !== 1 : room[pattern] >= Math.abs(need),
    );
  }

  /** The same need, to be met in these places alone. */
  narrowedTo(places: Bits): Line {
    const values = membersOf(places).map(place => this.values[place]);
    return new Line(values, this.need);
  }

  /** The most that can be added at `places` while the line is mended with this pattern. */
  mostAdded(pattern: Bits, places: Bits): number {
    return Math.min(this.rise[pattern & places], this.need + this.fall[pattern & ~places]);
  }
}

/** Lines that a win cannot tell apart. */
export const areTwins = (one: Line, other: Line): boolean =>
  one.need === other.need && one.values.every((value, place) => value === other.values[place]);

/** Something for each row, and the same for each column. */
export type Sides<Item> = {readonly rows: readonly Item[]; readonly columns: readonly Item[]};

export const mapSides = <From, To>({rows, columns}: Sides<From>, convert: (item: From) => To): Sides<To> => ({
  rows: rows.map(convert),
  columns: columns.map(convert),
});

export function linesOf(board: Board): Sides<Line> {
  // Subtracting from 0 avoids −0, which would push every table that holds a need into slower floating point.
  const whole = (values: readonly number[]): Line => new Line(values, 0 - sum(values));
  return {rows: board.map(whole), columns: board.map((_, column) => whole(board.map(row => row[column])))};
}
