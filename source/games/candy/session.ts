import {grouped} from '../../engine/words.ts';
import {seedAfter} from '../../io/seed.ts';
import {Session} from '../../storage/session.ts';
import type {Store} from '../../storage/store.ts';
import {checkFinishable} from './rules/finishable.ts';
import {candyGame, turnsBetween} from './rules/game-rules.ts';
import {limits} from './rules/limits.ts';
import {type Move, playerNames, type Setup, type State, type Turn} from './rules/rules.ts';

export type CandySession = Session<Setup, State, Move>;

/** Throws a Problem if a pawn might never finish. */
export function beginRace(store: Store, setup: Setup): CandySession {
  checkFinishable(setup.layout, setup);
  return Session.begin(store, candyGame, setup);
}

export const nextRace = (store: Store, {setup}: CandySession): CandySession =>
  Session.begin(store, candyGame, {...setup, seed: seedAfter(setup.seed)});

/** Draws for whoever is next, and returns the turns that followed from it. */
export function draw(race: CandySession): Turn[] {
  const before = race.state;
  // With no person in it, the game is autoplay.
  if (race.setup.humans === 0) race.perform('assist');
  race.perform({move: 'draw'});
  race.finish();
  return turnsBetween(before, race.state);
}

export const outcomeOf = ({setup, winner}: State): string =>
  winner === undefined
    ? `No one reached the castle within the limit of ${grouped(limits.turns)} turns.`
    : `Winner: ${playerNames(setup)[winner]}`;

export const whoseTurn = ({setup, player}: State): string =>
  setup.humans === 1 ? 'Your turn' : `${playerNames(setup)[player]}'s turn`;
