import type {Weights} from './evaluation.ts';

/** Found by self-play, with `test/games/2048/tune.ts`. */
export const tunedWeights: Weights = {
  edge: {crowding: 200, jam: 200, mass: 10, mismatches: 300, distance: 60, slope: 3, hollow: 20, hump: 20},
  inner: {crowding: 200, jam: 200, mass: 14, mismatches: 300, distance: 60, slope: 3, hollow: 20, hump: 20},
  massPower: 3,
  heightPower: 3,
  defeat: 100000,
};
