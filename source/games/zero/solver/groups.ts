import type {Board, Cell} from '../board.ts';
import {allOf, type Bits, lowest, membersOf, sizeOf, subsetSums} from './bits.ts';
import {mendBlock} from './block-search.ts';
import {type Block, impossible, innerBlock, wholeBlock} from './line.ts';

/** What is known of the fewest cells that mend some rows and columns among themselves. */
export type Estimate = {
  readonly rows: Bits;
  readonly columns: Bits;
  atLeast: number;
  /** Set once `atLeast` cells are known to be enough. */
  cells?: Cell[];
};

const lineCount = ({rows, columns}: Pick<Estimate, 'rows' | 'columns'>): number => sizeOf(rows) + sizeOf(columns);

/**
 * Changed cells join rows and columns into groups, and in each the rows must need the same in all as the columns.
 * This finds the cheapest way to split the board into such groups, searching inside one only when it could matter.
 */
export class GroupSearch {
  readonly whole: Estimate;
  private readonly block: Block;
  private readonly checkpoint: () => void;
  private readonly needOfRows: Int16Array;
  private readonly columnsByNeed = new Map<number, Bits[]>();
  private readonly fewestInRow: Uint8Array[];
  private readonly fewestInColumn: Uint8Array[];
  /** For lines that must be joined as one group. */
  private readonly groups = new Map<number, Estimate>();
  /** For lines that may be split in any way. */
  private readonly regions = new Map<number, Estimate>();

  constructor(board: Board, checkpoint: () => void) {
    this.block = wholeBlock(board);
    this.checkpoint = checkpoint;
    const {rows, columns} = this.block;
    this.needOfRows = subsetSums(rows.map(row => row.need));
    subsetSums(columns.map(column => column.need)).forEach((need, set) => {
      if (!this.columnsByNeed.get(need)?.push(set)) this.columnsByNeed.set(need, [set]);
    });
    this.fewestInRow = rows.map(row => row.fewestCells());
    this.fewestInColumn = columns.map(column => column.fewestCells());
    this.whole = this.region(allOf(board.length), allOf(board.length));
  }

  /** Either finds `atLeast` cells that mend the region, or proves that it takes more and raises `atLeast`. */
  tightenRegion(region: Estimate): void {
    this.checkpoint();
    let nextBound = impossible;
    for (const [group, rest] of this.splits(region)) {
      while (group.atLeast + rest.atLeast <= region.atLeast) {
        if (group.cells && rest.cells) {
          region.cells = [...group.cells, ...rest.cells];
          return;
        }
        // The smaller side is quicker to settle, and may rule the split out.
        if (rest.cells || (!group.cells && lineCount(group) <= lineCount(rest))) this.tightenGroup(group);
        else this.tightenRegion(rest);
      }
      nextBound = Math.min(nextBound, group.atLeast + rest.atLeast);
    }
    region.atLeast = nextBound;
  }

  private tightenGroup(group: Estimate): void {
    const [rows, columns] = [membersOf(group.rows), membersOf(group.columns)];
    const cells = mendBlock(innerBlock(this.block, rows, columns), group.atLeast, this.checkpoint);
    if (cells) group.cells = cells.map(({row, column}) => ({row: rows[row], column: columns[column]}));
    else group.atLeast = group.atLeast < rows.length * columns.length ? group.atLeast + 1 : impossible;
  }

  /** Each balanced group that holds the region's neediest row, with the lines that it leaves over. */
  private splits(region: Estimate): [group: Estimate, rest: Estimate][] {
    const splits: [Estimate, Estimate][] = [];
    const urgency = (row: number): number => Math.abs(this.block.rows[row].need);
    const anchor = 1 << membersOf(region.rows).reduce((best, row) => (urgency(row) > urgency(best) ? row : best));
    for (let rows = region.rows; rows !== 0; rows = (rows - 1) & region.rows) {
      if ((rows & anchor) === 0) continue;
      for (const columns of this.columnsByNeed.get(this.needOfRows[rows]) ?? []) {
        if ((columns & ~region.columns) !== 0) continue;
        const group = this.group(rows, columns);
        if (group.atLeast < impossible) splits.push([group, this.region(region.rows ^ rows, region.columns ^ columns)]);
      }
    }
    return splits;
  }

  private group(rows: Bits, columns: Bits): Estimate {
    const key = (rows << 9) | columns;
    let group = this.groups.get(key);
    if (!group) {
      const atLeast = Math.max(this.countBound(rows, columns), lineCount({rows, columns}) - 1);
      group = {rows, columns, atLeast, cells: atLeast === 0 ? [] : undefined};
      if (columns === 0 && atLeast > 0) group.atLeast = impossible;
      this.groups.set(key, group);
    }
    return group;
  }

  private region(rows: Bits, columns: Bits): Estimate {
    const key = (rows << 9) | columns;
    let region = this.regions.get(key);
    if (!region) {
      const atLeast = this.countBound(rows, columns);
      region = {rows, columns, atLeast, cells: atLeast === 0 ? [] : undefined};
      this.regions.set(key, region);
    }
    return region;
  }

  /** No cell serves two rows, or two columns. */
  private countBound(rows: Bits, columns: Bits): number {
    let [forRows, forColumns] = [0, 0];
    for (let rest = rows; rest !== 0; rest &= rest - 1) forRows += this.fewestInRow[lowest(rest)][columns];
    for (let rest = columns; rest !== 0; rest &= rest - 1) forColumns += this.fewestInColumn[lowest(rest)][rows];
    return Math.max(forRows, forColumns);
  }
}
