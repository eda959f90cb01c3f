import * as v from 'valibot';
import type {GameRules, PersonalBest} from '../../../engine/game.ts';
import {seed, wholeNumber} from '../../../engine/schema.ts';
import {grouped} from '../../../engine/words.ts';
import {
  type Direction,
  directions,
  largestTile,
  ruleSets,
  type Setup,
  type State,
  sizes,
  twenty48Rules,
  winningTile,
} from './rules.ts';

export type Variant = Omit<Setup, 'seed'>;

export const gameTitle = '2048';

export const rulesInBrief = [
  'A move slides every tile one way; equal neighbours merge into their sum.',
  'Then a 2 or a 4 appears. Make a 2048 tile, and play on as long as you can.',
  'Each merge scores the new tile. Under single-merge, only the first pair',
  'in a line merges, and the score is the sum of the tiles.',
];

const StoredSetup = v.object({size: wholeNumber(sizes.least, sizes.most), rules: v.picklist(ruleSets), seed});
const StoredMove = v.picklist(directions);

export const bestScoreIn = ({size, rules}: Variant): Omit<PersonalBest, 'value'> => ({
  key: `2048-${rules}-${size}`,
  better: 'higher',
});

export const nameOf = ({size, rules}: Variant): string => `${size}×${size}${rules === 'standard' ? '' : ` ${rules}`}`;

export const hasWon = ({tiles}: State): boolean => largestTile(tiles) >= winningTile;

/** It takes a full board of tiles that halve in turn, down to a new 4. */
const largestPossibleTile = ({size}: Variant): number => 2 ** (size * size + 1);

const describe = (setup: Setup, {score, tiles}: State): string =>
  `${nameOf(setup)}, score ${grouped(score)}, top tile ${largestTile(tiles)}`;

export const twenty48Game: GameRules<Setup, State, Direction> = {
  name: '2048',
  ...twenty48Rules,
  readSetup: json => v.parse(StoredSetup, json),
  readMove: json => v.parse(StoredMove, json),
  describe,
  summarise: (setup, state) => ({
    won: hasWon(state),
    score: state.score,
    unwinnable: largestPossibleTile(setup) < winningTile || undefined,
    label: describe(setup, state),
    details: {size: setup.size, rules: setup.rules, topTile: largestTile(state.tiles)},
  }),
  hasWon,
  personalBest: (setup, {score}) => (score > 0 ? {...bestScoreIn(setup), value: score} : undefined),
};
