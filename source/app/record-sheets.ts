import type {RecordSheet} from '../engine/totals.ts';
import {twenty48Records} from '../games/2048/records.ts';
import {candyRecords} from '../games/candy/records.ts';
import {zeroRecords} from '../games/zero/records.ts';
import type {Store} from '../storage/store.ts';

export function recordSheets(store: Store): RecordSheet[] {
  const results = store.results.all();
  return [zeroRecords(results), candyRecords(results), twenty48Records(results, store.bests)];
}
