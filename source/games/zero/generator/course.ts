import {range} from '../../../engine/lists.ts';
import {Random} from '../../../engine/random.ts';
import {type Colour, inverse} from '../../../graphics/colour.ts';
import {type Board, defaultTurnLimit, largestValue} from '../rules/board.ts';
import type {Palette} from '../rules/palette.ts';
import {solve} from '../solver/solve.ts';
import {distance} from './fewer-colours.ts';
import {type Generated, generate} from './generate.ts';

/** The distance in Oklab that any two colours keep, inverses included. It is five times what the eye can just see. */
const leastDistance = 0.1;

/** Early colours can leave no room for the last. After this many misses, the table is begun again. */
const mostMisses = 300;

const areDistinct = (one: Colour, other: Colour): boolean => distance(one, other) >= leastDistance;

function randomPalette(random: Random): Palette {
  let palette: Colour[] = [];
  for (let misses = 0; palette.length <= largestValue; misses++) {
    const colour = random.below(0x1000000);
    const others = [...palette, ...palette.map(inverse)];
    const fits = [colour, inverse(colour)].every(each => others.every(other => areDistinct(each, other)));
    if (fits && areDistinct(colour, inverse(colour))) [palette, misses] = [[...palette, colour], 0];
    else if (misses > mostMisses) [palette, misses] = [[], 0];
  }
  return palette;
}

/** Small values and many zeros, as the course's first boards have. It can be won, in no fewer turns than its size. */
function boardWithoutNegatives(size: number, random: Random): Generated {
  for (;;) {
    const board: Board = range(size).map(() => range(size).map(() => Math.max(0, random.below(8) - 2)));
    const par = solve(board).moves.length;
    if (par >= size && par <= defaultTurnLimit(board)) return {board, par};
  }
}

/** Like the course's files: boards 1 to 3 have no negative value, so board 3, which is won already, is all zeros. */
export function generateCourse(seed: number): {boards: Generated[]; palette: Palette} {
  const random = Random.seeded(seed);
  const boards = [
    ...[3, 4].map(size => boardWithoutNegatives(size, random)),
    {board: range(4).map(() => range(4).fill(0)), par: 0},
    ...[4, 5].map(size => generate({size, difficulty: 'normal', seed: random.next()})),
  ];
  return {boards, palette: randomPalette(random)};
}
