import {UsageProblem} from '../../core/problem.ts';
import {type Choices, setupFor, usualChoices} from '../../games/candy/choices.ts';
import {candyKind, fewestPlayers} from '../../games/candy/kind.ts';
import {limits} from '../../games/candy/limits.ts';
import {beginRace} from '../../games/candy/race.ts';
import {Launch} from '../launch.ts';
import type {PlayOptions} from '../options.ts';

type Options = PlayOptions & Partial<Choices> & {readonly seed?: number};

/** A count that is left out is filled in: computers until two play, and one person if there is a seat. */
function chosenBy(options: Options): Choices {
  const usual = usualChoices();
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
  const session = (options.resume && launch.resume(candyKind)) || beginRace(store, setupFor(choices, options.seed));
  await launch.start(
    async dialog => (await import('../../games/candy/dialog.ts')).candyDialog(dialog, store, session),
    async () => ({game: (await import('../../games/candy/view/entry.ts')).candyEntry(choices), session}),
  );
}
