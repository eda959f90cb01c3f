import {grouped} from '../engine/words.ts';
import {complain, print, printJson} from '../host/output.ts';
import {openStore} from '../storage/store.ts';
import {recordSheets} from './record-sheets.ts';

export function stats({json}: {readonly json?: boolean}): void {
  const sheets = recordSheets(openStore(complain));
  if (json) {
    printJson(Object.fromEntries(sheets.map(sheet => [sheet.name, sheet.json])));
    return;
  }
  sheets.forEach(({title, rows}, index) => {
    const lines = rows.map(([label, figure]) => `  ${label.padEnd(18)}${grouped(figure).padStart(10)}`);
    print(...(index > 0 ? [''] : []), title, ...lines);
  });
}
