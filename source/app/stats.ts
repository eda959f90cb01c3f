import {basicRecords, type Records, tableLines} from '../engine/totals.ts';
import {grouped} from '../engine/words.ts';
import type {AnyGame} from '../host/game-definition.ts';
import type {Host} from '../host/host.ts';
import type {Store} from '../storage/store.ts';

export type GameRecords = Records & {readonly game: AnyGame};

export function readRecords(store: Store, games: readonly AnyGame[]): Promise<GameRecords[]> {
  const results = store.results.all();
  return Promise.all(
    games.map(async game => {
      const own = results.filter(result => result.game === game.id);
      return {game, ...((await game.records?.(own, store)) ?? basicRecords(own))};
    }),
  );
}

export async function printStats(
  {store, output}: Host,
  games: readonly AnyGame[],
  {json}: {readonly json?: boolean},
): Promise<void> {
  const records = await readRecords(store, games);
  if (json) return output.printJson(Object.fromEntries(records.map(each => [each.game.id, each.json])));
  records.forEach(({game, rows, tables = []}, index) => {
    const lines = rows.map(([label, figure]) => `  ${label.padEnd(18)}${grouped(figure).padStart(10)}`);
    output.print(...(index > 0 ? [''] : []), game.title, ...lines);
    for (const table of tables) output.print('', `  ${table.title}`, ...tableLines(table).map(line => `  ${line}`));
  });
}
