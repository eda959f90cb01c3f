import type {Bits} from './bits.ts';
import {impossible} from './line.ts';
import type {PricedChoice} from './prices.ts';

/** For each column, its cells so far as a path down a binary tree: 1, then a bit for each row, set if changed. */
export type Paths = readonly number[];

export const extended = (paths: Paths, pattern: Bits): Paths =>
  paths.map((path, column) => 2 * path + ((pattern >> column) & 1));

/** For each path, the cost of the column's cheapest pattern that starts that way, with the rows in this order. */
export function costTree({patterns, costs}: PricedChoice, order: readonly number[]): Float64Array {
  const leaves = 1 << order.length;
  const tree = new Float64Array(2 * leaves).fill(impossible);
  for (let index = 0; index < patterns.length; index++) {
    let path = 1;
    for (const row of order) path = 2 * path + ((patterns[index] >> row) & 1);
    tree[path] = costs[index];
  }
  for (let path = leaves - 1; path > 0; path--) tree[path] = Math.min(tree[2 * path], tree[2 * path + 1]);
  return tree;
}
