import {Launch} from '../../../app/launch.ts';
import {UsageProblem} from '../../../engine/problem.ts';
import type {PlayOptions} from '../../../host/options.ts';
import {type Choices, defaultChoices, setupFor} from '../choices.ts';
import {candyGame, fewestPlayers} from '../rules/game-rules.ts';
import {limits} from '../rules/limits.ts';
import {beginRace} from '../session.ts';

type Options = PlayOptions & Partial<Choices> & {readonly seed?: number};

/** A count that is left out is filled in: computers until two play, and one person if there is a seat. */
function chosenBy(options: Options): Choices {
  const usual = defaultChoices();
  const {layout = usual.layout, forwardOnly = false, endExact = false} = options;
  const humans = options.humans ?? Number(options.computers !== limits.players);
  const computers = options.computers ?? Math.max(0, fewestPlayers - humans);
  if (humans + computers < fewestPlayers || humans + computers > limits.players) {
    const rule = `Candy Land is for ${fewestPlayers} to ${limits.players} players`;
    throw new UsageProblem(`${rule}, but --humans ${humans} and --computers ${computers} make ${humans + computers}.`);
  }
  return {layout, forwardOnly, endExact, humans, computers};
}

export async function play(options: Options): Promise<void> {
  const choices = chosenBy(options);
  const launch = new Launch(options);
  const {store} = launch;
  const session = (options.resume && launch.resume(candyGame)) || beginRace(store, setupFor(choices, options.seed));
  await launch.start(
    async dialog => (await import('../plain.ts')).candyDialog(dialog, store, session),
    async () => ({game: (await import('../screens/entry.ts')).candyEntry(choices), session}),
  );
}
