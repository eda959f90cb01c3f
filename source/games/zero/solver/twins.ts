import {type Bits, has} from './bits.ts';
import type {Choice} from './block.ts';
import type {Paths} from './column-costs.ts';
import {areTwins, type Line, type Sides} from './line.ts';

export type Pair = {readonly earlier: number; readonly later: number};

/** Each line that has an earlier twin, with the nearest one. */
export const twinsIn = (side: readonly Line[]): Pair[] =>
  side.flatMap((line, later): Pair[] => {
    const earlier = side.findLastIndex((other, index) => index < later && areTwins(other, line));
    return earlier < 0 ? [] : [{earlier, later}];
  });

export const takesTwinsInOrder = (lines: Bits, twins: readonly Pair[]): boolean =>
  twins.every(({earlier, later}) => has(lines, earlier) || !has(lines, later));

/** Swapping twin lines turns one win into another. Of all such wins, only the one that sorts highest need be tried. */
export class Twins {
  private readonly rows: readonly Pair[];
  private readonly columns: readonly Pair[];

  constructor({rows, columns}: Sides<Choice>) {
    this.rows = twinsIn(rows.map(({line}) => line));
    this.columns = twinsIn(columns.map(({line}) => line));
  }

  /** Whether a row's pattern keeps twins in order, given the earlier rows' patterns and the paths that they make. */
  allow(row: number, pattern: Bits, chosen: readonly Bits[], paths: Paths): boolean {
    for (const {earlier, later} of this.rows) if (later === row && pattern > chosen[earlier]) return false;
    for (const {earlier, later} of this.columns) {
      if (paths[earlier] === paths[later] && has(pattern, earlier) && !has(pattern, later)) return false;
    }
    return true;
  }
}
