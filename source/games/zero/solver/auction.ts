import {allOf, type Bits, lowest} from './bits.ts';
import {type Price, priceUnit} from './buyer.ts';
import {Ledger, levelOf, topLevel} from './ledger.ts';
import {impossible, type Line, mapSides, type Sides} from './line.ts';
import {tolerance} from './prices.ts';

/** A cell, with what its row and its column pay for each level: one turn between them, or none if it is unchanged. */
export type Lot = {
  readonly row: number;
  readonly column: number;
  readonly unchanged: number;
  readonly forRow: Float64Array;
  readonly forColumn: Float64Array;
  /** The levels that the budget has not ruled out. */
  levels: Bits;
};

function lotAt(row: number, column: number, value: number, {forChange, forAmount}: Price): Lot {
  const unchanged = levelOf(value);
  const [forRow, forColumn] = [new Float64Array(topLevel + 1), new Float64Array(topLevel + 1)];
  for (let level = 0; level <= topLevel; level++) {
    if (level === unchanged) continue;
    forRow[level] = 0.5 + forChange + (forAmount * (level - unchanged)) / priceUnit;
    forColumn[level] = 1 - forRow[level];
  }
  return {row, column, unchanged, forRow, forColumn, levels: allOf(topLevel + 1)};
}

/**
 * A Lagrangian bound with a price for every value of every cell. The market only makes a row and a column agree on
 * what is added to a cell on average. Here they must agree on the value, which is often worth a whole turn more.
 */
export class Auction {
  /** In reading order. */
  readonly lots: readonly Lot[];
  readonly ledgers: Sides<Ledger>;
  /** The budget less the bound. Below zero, the block cannot be mended. */
  slack: number;

  constructor(lines: Sides<Line>, budget: number, openingPrices: readonly Price[]) {
    this.ledgers = mapSides(lines, line => new Ledger(line));
    this.lots = lines.rows.flatMap(({values}, row) =>
      values.map((value, column) => lotAt(row, column, value, openingPrices[row * values.length + column])),
    );
    for (const lot of this.lots.toReversed()) this.carryBack(lot);
    this.slack = budget + tolerance;
    for (const ledger of [...this.ledgers.rows, ...this.ledgers.columns]) {
      ledger.cheapest = ledger.onward(0, 0);
      this.slack -= ledger.cheapest;
    }
  }

  /** Each round reprices every cell, in reading order and then back. The bound never falls. */
  bid(rounds: number): void {
    const {lots, ledgers} = this;
    for (let round = 0; round < rounds; round++) {
      for (let index = 0; index < lots.length && this.slack >= 0; index++) {
        const lot = lots[index];
        this.reprice(lot);
        ledgers.rows[lot.row].carryForward(lot.column, lot.levels, lot.forRow);
        ledgers.columns[lot.column].carryForward(lot.row, lot.levels, lot.forColumn);
      }
      for (let index = lots.length - 1; index >= 0 && this.slack >= 0; index--) {
        this.reprice(lots[index]);
        this.carryBack(lots[index]);
      }
    }
  }

  private carryBack({row, column, levels, forRow, forColumn}: Lot): void {
    this.ledgers.rows[row].carryBack(column, levels, forRow);
    this.ledgers.columns[column].carryBack(row, levels, forColumn);
  }

  /** Makes each level add as much to the row's bill as to the column's, and drops those that break the budget. */
  private reprice(lot: Lot): void {
    const row = this.ledgers.rows[lot.row];
    const column = this.ledgers.columns[lot.column];
    let leastExtra = impossible;
    for (let rest = lot.levels; rest !== 0; rest &= rest - 1) {
      const level = lowest(rest);
      const turns = level === lot.unchanged ? 0 : 1;
      const inRow = row.costOfOthers(lot.column, level) - row.cheapest;
      const extra = inRow + turns + column.costOfOthers(lot.row, level) - column.cheapest;
      if (extra > this.slack) lot.levels ^= 1 << level;
      if (extra < leastExtra) leastExtra = extra;
      lot.forRow[level] = extra / 2 - inRow;
      lot.forColumn[level] = turns - lot.forRow[level];
    }
    row.cheapest += leastExtra / 2;
    column.cheapest += leastExtra / 2;
    this.slack -= leastExtra;
  }
}
