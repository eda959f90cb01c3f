/**
 * A 4×4 board as two 32-bit halves, `top` and `bottom`, of two rows each.
 * A cell is its tile's rank in four bits, the first cell lowest.
 */
import {lanesOf, type RuleSet} from '../board.ts';
import {slideLane} from '../slide.ts';
import {costOf, type Evaluation, rankOf} from './evaluation.ts';

export const packedSize = 4;

/** The first tile whose rank needs a fifth bit. */
export const tooLargeToPack = 65_536;

const rowCount = 2 ** 16;

/** Up to eight tiles: a row or a half. */
export function pack(tiles: readonly number[]): number {
  let packed = 0;
  for (let cell = 0; cell < tiles.length; cell++) packed |= rankOf(tiles[cell]) << (4 * cell);
  return packed;
}

const ranksIn = (row: number): number[] => [row & 15, (row >> 4) & 15, (row >> 8) & 15, row >> 12];

const tileOf = (rank: number): number => (rank === 0 ? 0 : 1 << rank);

const mirrored = (row: number): number => ((row & 0xf) << 12) | ((row & 0xf0) << 4) | ((row >> 4) & 0xf0) | (row >> 12);

// Transposing takes two steps: each 2×2 block is flipped, then the two blocks off the diagonal change places.
export const flipBlocks = (half: number): number =>
  (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
export const leftBlocks = (top: number, bottom: number): number => (top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8);
export const rightBlocks = (top: number, bottom: number): number => ((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00);

export type SlideTables = {readonly left: Uint16Array; readonly right: Uint16Array};

/** What every row becomes. Entries that would make a tile too large to pack mean nothing. */
export function slideTables(rules: RuleSet): SlideTables {
  const [left, right] = [new Uint16Array(rowCount), new Uint16Array(rowCount)];
  const [lane] = lanesOf(packedSize, 'left');
  for (let row = 0; row < rowCount; row++) {
    const slid = [0, 0, 0, 0];
    slideLane(ranksIn(row).map(tileOf), lane, rules, slid);
    left[row] = pack(slid);
    right[mirrored(row)] = mirrored(left[row]);
  }
  return {left, right};
}

export const slideHalf = (table: Uint16Array, half: number): number =>
  table[half & 0xffff] | (table[half >>> 16] << 16);

export type CostTables = {readonly edge: Int32Array; readonly inner: Int32Array};

/** What every row or column costs. */
export function costTables(evaluation: Evaluation): CostTables {
  const [edge, inner] = [new Int32Array(rowCount), new Int32Array(rowCount)];
  for (let row = 0; row < rowCount; row++) {
    const mirror = mirrored(row);
    if (mirror < row) continue;
    const faults = evaluation.faultsOf(ranksIn(row));
    edge[row] = edge[mirror] = costOf(faults, evaluation.weights.edge);
    inner[row] = inner[mirror] = costOf(faults, evaluation.weights.inner);
  }
  return {edge, inner};
}
