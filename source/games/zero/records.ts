import {countRows, type Records, totalsOf} from '../../engine/totals.ts';
import {today} from '../../io/calendar.ts';
import type {Result} from '../../storage/results.ts';
import {streakOf} from './daily.ts';

export function zeroRecords(results: readonly Result[]): Records {
  const json = {
    ...totalsOf(results),
    dailyStreak: streakOf(results, false, today()),
    signsStreak: streakOf(results, true, today()),
  };
  return {
    json,
    rows: [
      ...countRows(json),
      ['Points', json.points],
      ['Best game', json.bestPoints],
      ['Daily streak', json.dailyStreak],
      ['Signs streak', json.signsStreak],
    ],
  };
}
