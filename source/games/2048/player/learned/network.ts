/**
 * An n-tuple network (Szubert and Jaśkowski, 2014) for packed 4×4 boards. It values a board after a move, before the
 * new tile, as the points still to come. Five groups of five cells each select a weight, in each of the board's eight
 * symmetries, and the value is the sum of those 40 weights.
 */
import {flipBlocks, leftBlocks, rightBlocks, swapRows} from '../packed.ts';

export const weightCount = 5 * 16 ** 5;
export const weightsPerBoard = 40;

// Each tuple's index into the weights. Cells are numbered row by row, and each tuple has a table of its own.
const cells01234 = (top: number): number => top & 0xfffff;
const cells45678 = (top: number, bottom: number): number => 0x100000 | (top >>> 16) | ((bottom & 0xf) << 16);
const cells01245 = (top: number): number => 0x200000 | (top & 0xfff) | ((top >>> 4) & 0xff000);
const cells45689 = (top: number, bottom: number): number => 0x300000 | ((top >>> 16) & 0xfff) | ((bottom & 0xff) << 12);
const cells01256 = (top: number): number => 0x400000 | (top & 0xfff) | ((top >>> 8) & 0xff000);

/**
 * The sum of a board's weights. Turning the board upside down and transposing it, in turn, visits all eight symmetries.
 * This repeats `findWeights` because going through a list of indices would slow the search.
 */
export function sumWeights(weights: Int16Array | Int32Array, top: number, bottom: number): number {
  let total = 0;
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    const outer = weights[cells01234(top)] + weights[cells01245(top)] + weights[cells01256(top)];
    total = (total + outer + weights[cells45678(top, bottom)] + weights[cells45689(top, bottom)]) | 0;
    if (symmetry & 1) {
      const upper = flipBlocks(top);
      const lower = flipBlocks(bottom);
      top = leftBlocks(upper, lower);
      bottom = rightBlocks(upper, lower);
    } else {
      const upper = swapRows(bottom);
      bottom = swapRows(top);
      top = upper;
    }
  }
  return total;
}

/** Fills `indices` with the indices of the weights that `sumWeights` adds up. */
export function findWeights(indices: Int32Array, top: number, bottom: number): void {
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    indices[5 * symmetry] = cells01234(top);
    indices[5 * symmetry + 1] = cells45678(top, bottom);
    indices[5 * symmetry + 2] = cells01245(top);
    indices[5 * symmetry + 3] = cells45689(top, bottom);
    indices[5 * symmetry + 4] = cells01256(top);
    if (symmetry & 1) {
      const upper = flipBlocks(top);
      const lower = flipBlocks(bottom);
      top = leftBlocks(upper, lower);
      bottom = rightBlocks(upper, lower);
    } else {
      const upper = swapRows(bottom);
      bottom = swapRows(top);
      top = upper;
    }
  }
}
