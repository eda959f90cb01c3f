import type {Weights} from './evaluation.ts';

/** Found by self-play, with `scripts/2048/tune.ts`. */
export const tunedWeights: Weights = {
  edge: {crowding: 61.3, jam: 52.5, mass: 5.53, mismatches: 157, distance: 45.9, slope: 18.4, hollow: 11.5, hump: 3.49},
  inner: {crowding: 111, jam: 388, mass: 10.6, mismatches: 44.3, distance: 26.5, slope: 4.89, hollow: 10.2, hump: 24.1},
  massPower: 2.12,
  heightPower: 2.73,
  defeat: 494000,
};
