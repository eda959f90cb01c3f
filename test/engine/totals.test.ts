import {expect, test} from 'vitest';
import {totalsOf} from '../../source/engine/totals.ts';

const win = {won: true, score: 16, assisted: false};
const loss = {won: false, score: 2, assisted: false};

test('a loss ends a streak; an assisted game counts, but sets no best and leaves the streak alone', () => {
  expect(totalsOf([win, win, loss, win, {...win, score: 28, assisted: true}])).toEqual({
    played: 5,
    won: 4,
    assisted: 1,
    points: 78,
    bestPoints: 16,
    streak: 1,
    bestStreak: 2,
  });
});
