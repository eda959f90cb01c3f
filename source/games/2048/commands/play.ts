import {Launch} from '../../../app/launch.ts';
import type {PlayOptions} from '../../../host/options.ts';
import {freshSeed} from '../../../io/seed.ts';
import {Session} from '../../../storage/session.ts';
import {twenty48Game} from '../rules/game-rules.ts';
import type {BoardOptions} from './arguments.ts';

export async function play(options: PlayOptions & BoardOptions & {readonly seed?: number}): Promise<void> {
  const {size, rules, seed = freshSeed()} = options;
  const launch = new Launch(options);
  const {store} = launch;
  const session =
    (options.resume && launch.resume(twenty48Game)) || Session.begin(store, twenty48Game, {size, rules, seed});
  await launch.start(
    async dialog => (await import('../plain.ts')).twenty48Dialog(dialog, store, session),
    async () => ({game: (await import('../screens/entry.ts')).twenty48Entry({size, rules}), session}),
  );
}
