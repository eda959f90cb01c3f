import type {AnyGame} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {localTime} from '../../io/calendar.ts';
import type {Result} from '../../storage/results.ts';
import {labelOf, notesOn, outcomeOf, pointsOf, titleOfGame} from './describe.ts';

type Options = {readonly game?: string; readonly limit?: number; readonly json?: boolean};

export async function printHistory({store, output}: Host, games: readonly AnyGame[], options: Options): Promise<void> {
  // With a limit, only the end of the records is read.
  const all = options.limit === undefined ? store.archive.all() : store.archive.latest(options.game);
  const results: Result[] = [];
  for (const result of all) {
    if (results.length === options.limit) break;
    if (result.game === (options.game ?? result.game)) results.push(result);
  }
  const rules = new Map(await Promise.all(games.map(async game => [game.id, await game.rules()] as const)));
  const titleWidth = Math.max(...games.map(game => game.title.length));
  const idWidth = results.reduce((width, {id}) => Math.max(width, id.length), 0);
  const lineOf = (result: Result, label: string | undefined, hasMoves: boolean): string =>
    [
      result.id.padEnd(idWidth),
      localTime(result.finishedAt),
      titleOfGame(games, result.game).padEnd(titleWidth),
      outcomeOf(result).padEnd(4),
      [label ?? pointsOf(result), ...notesOn(result, hasMoves)].filter(Boolean).join(', '),
    ].join('  ');

  if (results.length === 0 && !options.json) output.print('There are no finished games.');
  for (const result of results) {
    const {id, game, finishedAt, won, score, assisted, usedUndo, daily, race, details} = result;
    const label = labelOf(result, rules.get(game));
    const hasMoves = store.archive.hasMoves(result);
    if (options.json)
      output.printJson({id, game, finishedAt, won, score, assisted, usedUndo, hasMoves, daily, race, label, details});
    else output.print(lineOf(result, label, hasMoves));
  }
}
