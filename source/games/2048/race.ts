import {grouped} from '../../engine/words.ts';
import type {RaceMode} from '../../host/race-mode.ts';
import {type Direction, largestTile, type Setup, type State, sizes} from './rules/rules.ts';

export const twenty48Race: RaceMode<Setup, State, Direction> = {
  options: [
    {
      name: 'tile',
      label: 'First to',
      note: 'The tile that wins.',
      choices: [32, 64, 128, 256, 512, 1024, 2048],
      default: 256,
    },
  ],
  prepare: (_, {tile: goal}) => ({
    description: `The same tiles for all. The first to make ${goal} wins.`,
    goal: `Be the first to make ${goal}.`,
    deal: (_, seed) => ({size: sizes.default, rules: 'standard', seed}),
    standing({tiles, score}) {
      const top = largestTile(tiles);
      return {
        reachedGoal: top >= Number(goal),
        cost: 0,
        score,
        share: Math.min(1, Math.log2(top) / Math.log2(Number(goal))),
        brief: `${top}/${goal}`,
        text: `top tile ${top}, score ${grouped(score)}`,
      };
    },
  }),
};
