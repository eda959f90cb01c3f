import {countRows, dailyStreak, type Records, totalsOf} from '../../engine/totals.ts';
import {today} from '../../io/calendar.ts';
import type {Result} from '../../storage/results.ts';

export function zeroRecords(results: readonly Result[]): Records {
  const json = {...totalsOf(results), dailyStreak: dailyStreak(results, today())};
  return {
    json,
    rows: [
      ...countRows(json),
      ['Points', json.points],
      ['Best game', json.bestPoints],
      ['Daily streak', json.dailyStreak],
    ],
  };
}
