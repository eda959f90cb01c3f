import type {Session} from '../../engine/session.ts';
import {grouped} from '../../engine/words.ts';
import {seedAfter} from '../../io/seed.ts';
import {turnsBetween} from './rules/game-rules.ts';
import {limits} from './rules/layout.ts';
import {playerNames, soleHumanName} from './rules/players.ts';
import type {Move, Setup, State, Turn} from './rules/rules.ts';

export type CandySession = Session<Setup, State, Move>;

export const nextSetup = (setup: Setup): Setup => ({...setup, seed: seedAfter(setup.seed)});

/** Draws for whoever is next, and returns the turns that followed from it. */
export function draw(session: CandySession): Turn[] {
  const before = session.state;
  // With no person in it, the game is autoplay.
  if (session.setup.humans === 0) session.perform('assist');
  session.perform({move: 'draw'});
  return turnsBetween(before, session.state);
}

export const outcomeOf = ({setup, winner}: State): string =>
  winner === undefined
    ? `No one reached the castle within the limit of ${grouped(limits.turns)} turns.`
    : `Winner: ${playerNames(setup)[winner]}`;

export function whoseTurn({setup, player}: State): string {
  const name = playerNames(setup)[player];
  return name === soleHumanName ? 'Your turn' : `${name}'s turn`;
}
