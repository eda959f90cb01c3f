import {UsageProblem} from '../../engine/problem.ts';
import {flagsOf, type Host} from '../../host/host.ts';
import {freshSeed} from '../../io/seed.ts';
import {chosenGame, editions, loadLayout} from './load-layout.ts';
import {checkFinishable} from './rules/finishable.ts';
import {candyGame, fewestPlayers} from './rules/game-rules.ts';
import {limits} from './rules/layout.ts';
import type {Setup} from './rules/rules.ts';

/** What the player chooses before a game, by flag or in the lobby. */
export type Choices = {
  readonly layout: string;
  readonly forwardOnly: boolean;
  readonly endExact: boolean;
  readonly humans: number;
  readonly computers: number;
};

/** A count that is left out is filled in: computers until two play, and one person if there is a seat. */
export function choicesFromFlags(host: Host): Choices {
  const flags = flagsOf<Choices>(host, candyGame.name);
  const {layout = editions[0], forwardOnly = false, endExact = false} = flags;
  const humans = flags.humans ?? Number(flags.computers !== limits.players);
  const computers = flags.computers ?? Math.max(0, fewestPlayers - humans);
  if (humans + computers < fewestPlayers || humans + computers > limits.players) {
    const rule = `Candy Land is for ${fewestPlayers} to ${limits.players} players`;
    throw new UsageProblem(`${rule}, but --humans ${humans} and --computers ${computers} make ${humans + computers}.`);
  }
  return {layout, forwardOnly, endExact, humans, computers};
}

/** Throws a Problem if the layout cannot be read, or if a pawn might never finish on it. */
export function setupFor(choices: Choices, seed = freshSeed()): Setup {
  const layout = loadLayout(choices.layout);
  checkFinishable(layout, choices);
  return {...choices, layout, seed};
}

export function firstSetup(host: Host): Setup {
  const choices = choicesFromFlags(host);
  return {...choices, ...chosenGame(host, choices), seed: flagsOf<Setup>(host, candyGame.name).seed ?? freshSeed()};
}
