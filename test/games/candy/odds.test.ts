import fc from 'fast-check';
import {expect, test} from 'vitest';
import {range, sum} from '../../../source/engine/lists.ts';
import {loadLayout} from '../../../source/games/candy/files/load-layout.ts';
import {exactOdds} from '../../../source/games/candy/odds/exact.ts';
import {winChances} from '../../../source/games/candy/odds/win-chances.ts';
import {anySetup, current, draw, gameWith, layoutOf, playOut, setupOf, standard, treadmill} from './support.ts';

test.each([
  ['current', false, false, 14.4084],
  ['current', true, false, 11.5229],
  ['current', false, true, 15.4136],
  ['current', true, true, 12.1055],
  ['2010', false, false, 24.9425],
  ['2010', true, false, 16.8294],
  ['2010', false, true, 26.2123],
  ['2010', true, true, 17.3334],
  ['classic', false, false, 39.1611],
  ['classic', true, false, 23.7198],
])('%s, forward only %s, end exact %s: %d turns on average', (name, forwardOnly, endExact, mean) => {
  expect(exactOdds(loadLayout(name), {forwardOnly, endExact}).mean).toBeCloseTo(mean, 4);
});

test("the classic board has Rusin's median and minimum", () => {
  expect(exactOdds(loadLayout('classic'), standard)).toMatchObject({median: 32, min: 4});
});

test('the first of two players wins 52.66% on the current board', () => {
  expect(exactOdds(current, standard).winShares(2)[0]).toBeCloseTo(0.5266, 4);
});

test('a board with no luck in it has one length, lost turn included', () => {
  const odds = exactOdds(
    layoutOf({squares: ['red', 'red', 'red'], loseTurn: [1], deck: {singles: {red: 1}}}),
    standard,
  );
  expect(odds).toMatchObject({mean: 4, median: 4, mode: 4, min: 4});
  expect(odds.winShares(3)).toEqual([1, 0, 0]);
});

test('a run of n heads takes 2^(n+1) - 2 tosses, however long the tail', () => {
  const runOf = length => ({...treadmill, squares: ['mint', ...range(length).map(() => 'red')]});
  expect(exactOdds(runOf(4), standard).mean).toBeCloseTo(30, 8);
  expect(exactOdds(runOf(14), standard).mean).toBeCloseTo(32_766, 2);
  expect(() => exactOdds(runOf(999), standard)).toThrow('limit of 100,000 turns');
});

test('the live chances start at the exact shares and end with the winner', () => {
  const states = playOut(setupOf({computers: 2}));
  const chances = winChances(states[0].setup);
  expect(chances(states[0])).toEqual(exactOdds(current, standard).winShares(3));
  expect(chances(states.at(-1))[states.at(-1).winner]).toBe(1);
});

test('the live chances know whose turn it is, and who loses one', () => {
  const chances = winChances(setupOf());
  const level = gameWith([27, 27], []);
  expect(chances({...level, player: 1})).toEqual(chances(level).reverse());
  expect(chances({...level, losesTurn: [true, false]})).toEqual(
    chances({...level, player: 1}).map(chance => expect.closeTo(chance, 9)),
  );
});

test("on any board, a player's chance is the average of their chances after each card", () => {
  fc.assert(
    fc.property(anySetup, setup => {
      const chances = winChances(setup);
      const state = playOut(setup, 9).findLast(({winner}) => winner === undefined);
      const after = state.deck.map(card => chances(draw({...state, deck: [card], cardsLeft: 1}))[0]);
      expect(sum(chances(state))).toBeCloseTo(1, 9);
      expect(chances(state)[0]).toBeCloseTo(sum(after) / after.length, 8);
    }),
    {numRuns: 40},
  );
});
