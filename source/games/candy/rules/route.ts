import {range} from '../../../engine/lists.ts';
import type {Shortcut} from './layout.ts';
import type {Turn} from './rules.ts';

/** A square's number, or a point on a shortcut's bridge, a `share` from 0 to 1 of the way across. */
export type Place = number | (Shortcut & {readonly share: number});

const bridgeSteps = 8;

/** Every place that a pawn passes in a turn, ending where it stops. Empty when it stays put. */
export function routeOf({from, landed, to}: Pick<Turn, 'from' | 'landed' | 'to'>): Place[] {
  const walk = range(Math.abs(landed - from)).map(index => from + (index + 1) * Math.sign(landed - from));
  if (to === landed) return walk;
  const crossing = range(bridgeSteps - 1).map(index => ({from: landed, to, share: (index + 1) / bridgeSteps}));
  return [...walk, ...crossing, to];
}
