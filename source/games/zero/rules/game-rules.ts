import * as v from 'valibot';
import type {GameRules, PersonalBest} from '../../../engine/game.ts';
import {wholeNumber} from '../../../engine/schema.ts';
import {counted} from '../../../engine/words.ts';
import {type Board, isWon, largestSize, largestValue, score} from './board.ts';
import {type Move, type Puzzle, type Setup, type State, zeroRules} from './rules.ts';

const StoredSetup = v.object({
  name: v.pipe(v.string(), v.regex(/^[^/\\]*$/)),
  board: v.pipe(
    v.array(v.array(wholeNumber(-largestValue, largestValue))),
    v.minLength(1),
    v.maxLength(largestSize),
    v.check(rows => rows.every(row => row.length === rows.length)),
  ),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  palette: v.pipe(v.array(wholeNumber(0, 0xffffff)), v.length(largestValue + 1)),
  turnLimit: wholeNumber(0, largestSize ** 2),
  challenge: v.boolean(),
});
const StoredMove = v.union([v.literal('stop'), v.object({row: v.number(), column: v.number(), value: v.number()})]);

/** A letter a cell, so that a best follows the board and not its file's name. */
export const spelling = (board: Board): string =>
  String.fromCharCode(...board.flat().map(value => 'a'.charCodeAt(0) + largestValue + value));

export const fewestTurnsOn = (board: Board): Omit<PersonalBest, 'value'> => ({
  key: `zero-${spelling(board)}`,
  better: 'lower',
});

export const titleOf = ({name, daily}: Puzzle): string => (daily ? `daily ${daily}` : `board ${name}`);

export const sizeOf = (board: Board): string => `${board.length}×${board.length}`;

export const zeroGame: GameRules<Setup, State, Move> = {
  name: 'zero',
  ...zeroRules,
  readSetup: json => v.parse(StoredSetup, json),
  readMove: json => v.parse(StoredMove, json),
  describe: (setup, {board, turnsLeft}) => `${titleOf(setup)}, ${sizeOf(board)}, ${counted(turnsLeft, 'turn')} left`,
  summarise: (setup, {board, turnsUsed}) => ({
    won: isWon(board),
    score: score(board),
    daily: setup.daily,
    label: `${titleOf(setup)}, ${counted(turnsUsed, 'turn')}, ${counted(score(board), 'point')}`,
  }),
  personalBest: (setup, {board, turnsUsed}) =>
    isWon(board) ? {...fewestTurnsOn(setup.board), value: turnsUsed} : undefined,
};
