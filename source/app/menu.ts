import {goodbye} from '../engine/dialog.ts';
import {quoted} from '../engine/words.ts';
import {sizes} from '../games/2048/rules/board.ts';
import type {PlayOptions} from '../host/options.ts';
import {openStore} from '../storage/store.ts';
import {Launch} from './launch.ts';
import {stats} from './stats.ts';

const plays: Readonly<Record<string, (options: PlayOptions) => Promise<void>>> = {
  zero: async options => (await import('../games/zero/commands/play.ts')).play(undefined, options),
  candy: async options => (await import('../games/candy/commands/play.ts')).play(options),
  2048: async options =>
    (await import('../games/2048/commands/play.ts')).play({...options, size: sizes.default, rules: 'standard'}),
};

const plainMenu = ['1. Colourful Zero', '2. Candy Land', '3. 2048', '4. The latest unfinished game', '5. Records'];

function latestGame(): string | undefined {
  const saves = openStore(() => {}).saves.list();
  return saves.find(save => Object.hasOwn(plays, save.game))?.game;
}

export async function menu(options: PlayOptions): Promise<void> {
  const latest = options.resume && latestGame();
  if (latest) return plays[latest](options);
  const launch = new Launch(options);
  if (options.resume) launch.warnNothingToResume();
  await launch.start(async dialog => {
    dialog.say('Welcome to Parlour!', ...plainMenu);
    for (;;) {
      const answer = (await dialog.ask('Which? (1 to 5, or q to leave)'))?.toLowerCase() ?? 'q';
      const resume = answer === '4';
      const game = resume ? latestGame() : (['zero', 'candy', '2048'][Number(answer) - 1] ?? answer);
      if (game && Object.hasOwn(plays, game)) return plays[game]({plain: true, resume});
      if (answer === 'q') return dialog.say(goodbye);
      if (answer === '5') stats({});
      else dialog.say(resume ? 'There is no unfinished game.' : `${quoted(answer)} is not on the menu.`);
    }
  });
}
