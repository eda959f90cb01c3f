import type {RecordSheet} from '../core/tally.ts';
import {zeroRecords} from '../games/zero/records.ts';
import type {Store} from '../io/store/store.ts';

export function recordSheets(store: Store): RecordSheet[] {
  const results = store.results.all();
  return [zeroRecords(results)];
}
