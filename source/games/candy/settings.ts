import {choiceSetting, type Setting} from '../../storage/settings.ts';
import {limits} from './rules/layout.ts';
import {namesRefusal, type PawnColour, pawnColours} from './rules/players.ts';

const isBySeat = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length === limits.players && value.every(item => typeof item === 'string');

/** The people's names, by seat. An empty one is the default. */
const names: Setting<readonly string[]> = {
  name: 'candyNames',
  default: new Array(limits.players).fill(''),
  accepts: value => isBySeat(value) && namesRefusal(value) === undefined,
};

const pawns: Setting<readonly PawnColour[]> = {
  name: 'candyPawns',
  default: pawnColours.slice(0, limits.players),
  accepts: value => isBySeat(value) && pawnColours.filter(colour => value.includes(colour)).length === value.length,
};

export const candySettings = {
  names,
  pawns,
  speed: choiceSetting('candySpeed', 'normal', ['slow', 'normal', 'fast']),
  odds: choiceSetting('candyOdds', true, [true, false]),
};

export type Speed = typeof candySettings.speed.default;
