import {countRows, type RecordSheet, tally} from '../../engine/totals.ts';
import type {Result} from '../../storage/results.ts';
import {candyGame, gameTitle} from './rules/game-rules.ts';

export function candyRecords(results: readonly Result[]): RecordSheet {
  const totals = tally(results.filter(result => result.game === candyGame.name));
  const {points, bestPoints, ...json} = totals;
  return {name: candyGame.name, title: gameTitle, json, rows: countRows(totals)};
}
