import {countRows, dailyStreak, type RecordSheet, tally} from '../../engine/totals.ts';
import {today} from '../../io/calendar.ts';
import type {Result} from '../../storage/results.ts';
import {zeroGame} from './rules/game-rules.ts';
import {gameTitle} from './wording.ts';

export function zeroRecords(results: readonly Result[]): RecordSheet {
  const own = results.filter(result => result.game === zeroGame.name);
  const json = {...tally(own), dailyStreak: dailyStreak(own, today())};
  return {
    name: zeroGame.name,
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
