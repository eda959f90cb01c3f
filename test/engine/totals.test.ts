import {expect, test} from 'vitest';
import {dailyStreak, totalsOf} from '../../source/engine/totals.ts';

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

test('the daily streak crosses a new year, and lasts until a whole day is missed', () => {
  const results = ['2026-12-28', '2026-12-30', '2026-12-31', '2026-12-31', '2027-01-01'].map(daily => ({
    ...win,
    daily,
  }));
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map(today => dailyStreak(results, today))).toEqual([3, 3, 0]);
});
