import {twenty48Kind} from '../../games/2048/kind.ts';
import {freshSeed} from '../../io/seed.ts';
import {Session} from '../../io/store/session.ts';
import {Launch} from '../launch.ts';
import type {PlayOptions} from '../options.ts';
import type {BoardOptions} from './arguments.ts';

export async function play(options: PlayOptions & BoardOptions & {readonly seed?: number}): Promise<void> {
  const {size, rules, seed = freshSeed()} = options;
  const launch = new Launch(options);
  const {store} = launch;
  const session =
    (options.resume && launch.resume(twenty48Kind)) || Session.begin(store, twenty48Kind, {size, rules, seed});
  await launch.start(
    async dialog => (await import('../../games/2048/dialog.ts')).twenty48Dialog(dialog, store, session),
    async () => ({game: (await import('../../games/2048/view/entry.ts')).twenty48Entry({size, rules}), session}),
  );
}
