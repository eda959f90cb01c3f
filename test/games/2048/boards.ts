import fc from 'fast-check';
import {ruleSets} from '../../../source/games/2048/rules/board.ts';

/** A board from its top rows; the others are empty. */
export function boardOf(rows, rules = 'standard') {
  const size = rows[0].length;
  return {size, rules, tiles: Array.from({length: size * size}, (_, cell) => rows.flat()[cell] ?? 0)};
}

export const stuck = boardOf([
  [2, 4, 2, 4],
  [4, 2, 4, 2],
  [2, 4, 2, 4],
  [4, 2, 4, 2],
]);

/** Small tiles are the most common, so that most boards have something to merge. */
export function anyBoard({size = fc.integer({min: 3, max: 8}), highestPower = 20} = {}) {
  const anyTile = fc.oneof(
    fc.constantFrom(0, 0, 2, 4, 8),
    fc.integer({min: 1, max: highestPower}).map(power => 2 ** power),
  );
  return size.chain(side =>
    fc.record({
      size: fc.constant(side),
      rules: fc.constantFrom(...ruleSets),
      tiles: fc.array(anyTile, {minLength: side * side, maxLength: side * side}),
    }),
  );
}
