import {countRows, dailyStreak, type RecordSheet, tally} from '../../core/tally.ts';
import {today} from '../../io/calendar.ts';
import type {Result} from '../../io/store/results.ts';
import {zeroKind} from './kind.ts';
import {gameTitle} from './wording.ts';

export function zeroRecords(results: readonly Result[]): RecordSheet {
  const own = results.filter(result => result.game === zeroKind.name);
  const json = {...tally(own), dailyStreak: dailyStreak(own, today())};
  return {
    name: zeroKind.name,
    title: gameTitle,
    json,
    rows: [
      ...countRows(json),
      ['Points', json.points],
      ['Best game', json.bestPoints],
      ['Daily streak', json.dailyStreak],
    ],
  };
}
