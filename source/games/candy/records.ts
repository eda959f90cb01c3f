import {countRows, type RecordSheet, tally} from '../../core/tally.ts';
import type {Result} from '../../io/store/results.ts';
import {candyKind, gameTitle} from './kind.ts';

export function candyRecords(results: readonly Result[]): RecordSheet {
  const totals = tally(results.filter(result => result.game === candyKind.name));
  const {points, bestPoints, ...json} = totals;
  return {name: candyKind.name, title: gameTitle, json, rows: countRows(totals)};
}
