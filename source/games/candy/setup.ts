import {UsageProblem} from '../../engine/problem.ts';
import type {Session} from '../../engine/session.ts';
import {counted} from '../../engine/words.ts';
import {flagsOf, type Host} from '../../host/host.ts';
import type {PlayOptions} from '../../host/options.ts';
import {freshSeed, seedAfter} from '../../io/seed.ts';
import {chosenGame} from './files/load-layout.ts';
import {candyGame, fewestPlayers, turnsBetween} from './rules/game-rules.ts';
import {editions, limits} from './rules/layout.ts';
import type {Move, Setup, State, Turn} from './rules/rules.ts';
import {candySettings} from './settings.ts';

/** What the player chooses before a game, by flag or in the lobby. */
export type Choices = {
  readonly layout: string;
  readonly forwardOnly: boolean;
  readonly endExact: boolean;
  readonly humans: number;
  readonly computers: number;
};

type Flags = Choices & {readonly names: readonly string[]; readonly seed: number};

/** A count that is left out is filled in: a person for each name, or one if there is a seat; computers until two play. */
export function choicesFromFlags(host: Host): Choices {
  const flags = flagsOf<Flags>(host, candyGame.name);
  const {layout = editions[0], forwardOnly = false, endExact = false, names = []} = flags;
  const humans = flags.humans ?? (names.length || Number(flags.computers !== limits.players));
  if (names.length > humans)
    throw new UsageProblem(`--names gives ${counted(names.length, 'name')}, but --humans is ${humans}.`);
  const computers = flags.computers ?? Math.max(0, fewestPlayers - humans);
  if (humans + computers < fewestPlayers || humans + computers > limits.players) {
    const rule = `Candy Land is for ${fewestPlayers} to ${limits.players} players`;
    throw new UsageProblem(`${rule}, but --humans ${humans} and --computers ${computers} make ${humans + computers}.`);
  }
  return {layout, forwardOnly, endExact, humans, computers};
}

/** A game with the remembered names and pawns. Throws a Problem if the layout cannot be read or cannot be finished. */
export function setupFor(host: Host, choices: Choices): Setup {
  const {humans, computers} = choices;
  const {settings} = host.store;
  const names = settings.get(candySettings.names).slice(0, humans);
  const pawns = settings.get(candySettings.pawns).slice(0, humans + computers);
  return {...chosenGame(host, choices), humans, computers, names, pawns, seed: freshSeed()};
}

/** The game that the play command asks for. */
export function firstSetup(host: Host): Setup {
  const {names, seed = freshSeed()} = flagsOf<Flags>(host, candyGame.name);
  const choices = choicesFromFlags(host);
  // Scripts read the dialog's labels, so there only the flag names anyone.
  if (!host.openTerminal || flagsOf<PlayOptions>(host, 'parlour').plain) {
    return {...choices, ...chosenGame(host, choices), names, seed};
  }
  if (names)
    host.store.settings.set(
      candySettings.names,
      candySettings.names.default.map((_, seat) => names[seat] ?? ''),
    );
  return {...setupFor(host, choices), seed};
}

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
