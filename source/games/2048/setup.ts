import type {Session} from '../../engine/session.ts';
import {flagsOf, type Host} from '../../host/host.ts';
import {freshSeed, seedAfter} from '../../io/seed.ts';
import {twenty48Game} from './rules/game-rules.ts';
import {type Direction, type Setup, type State, sizes} from './rules/rules.ts';

export type Twenty48Session = Session<Setup, State, Direction>;

export function firstSetup(host: Host): Setup {
  const {size = sizes.default, rules = 'standard', seed = freshSeed()} = flagsOf<Setup>(host, twenty48Game.name);
  return {size, rules, seed};
}

export const nextSetup = (setup: Setup): Setup => ({...setup, seed: seedAfter(setup.seed)});
