import {join} from 'node:path';
import * as v from 'valibot';
import type {AnyGame} from '../../host/game-definition.ts';
import type {DailyAttempt} from '../../host/race-mode.ts';
import {today} from '../../io/calendar.ts';
import {tryTo} from '../../io/failure.ts';
import type {Disk} from '../../storage/disk.ts';
import type {Store} from '../../storage/store.ts';
import {parseLine} from '../../storage/stored-file.ts';
import type {Identity} from '../visitors/visitors.ts';

const StoredEntry = v.object({
  version: v.literal(1),
  visitor: v.string(),
  name: v.string(),
  game: v.string(),
  puzzle: v.string(),
  won: v.boolean(),
  assisted: v.boolean(),
  cost: v.number(),
  text: v.string(),
  finishedAt: v.number(),
});

export type TableEntry = v.InferOutput<typeof StoredEntry>;

const byRank = (one: DailyAttempt, other: DailyAttempt): number =>
  Number(other.won) - Number(one.won) ||
  Number(one.assisted) - Number(other.assisted) ||
  one.cost - other.cost ||
  one.finishedAt - other.finishedAt;

/** The visitors' first attempts at the daily puzzles: a file a day, with a line for each attempt. */
export class DailyTable {
  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    private readonly games: readonly AnyGame[],
  ) {}

  /** Each puzzle's entries, the best first. */
  rankings(date = today()): {puzzle: string; entries: TableEntry[]}[] {
    const entries = this.lines(date)
      .map(parseLine)
      .filter(line => v.is(StoredEntry, line))
      .sort(byRank);
    const puzzles = [...new Set(entries.map(entry => entry.puzzle))].sort();
    return puzzles.map(puzzle => ({puzzle, entries: entries.filter(entry => entry.puzzle === puzzle)}));
  }

  /** Enters the visitor's attempts as they are recorded. A guest could try again as someone else, so is left out. */
  watch(visitor: Identity, store: Store): void {
    if (!visitor.isGuest)
      store.results.onAdd = ({daily}) => void (daily === today() && this.enter(visitor, store, daily));
  }

  private async enter({id, name}: Identity, store: Store, date: string): Promise<void> {
    for (const game of this.games) {
      const attempts = (await game.dailyAttempts?.(store.results.all(), date)) ?? [];
      const entered = this.rankings(date).flatMap(({entries}) =>
        entries.filter(entry => entry.visitor === id && entry.game === game.id),
      );
      const added = attempts
        .filter(({puzzle}) => !entered.some(entry => entry.puzzle === puzzle))
        .map(attempt => JSON.stringify({version: 1, visitor: id, name, game: game.id, ...attempt}));
      // On a full disk the attempt stays in the visitor's own records, and is entered with their next daily game.
      if (added.length > 0)
        tryTo(() => this.disk.write(this.pathOf(date), `${[...this.lines(date), ...added].join('\n')}\n`));
    }
  }

  private pathOf(date: string): string {
    return join(this.folder, `${date}.jsonl`);
  }

  private lines(date: string): string[] {
    const path = this.pathOf(date);
    return this.disk.stat(path) ? this.disk.read(path).toString().split('\n').filter(Boolean) : [];
  }
}

export const describeEntry = ({text, assisted}: TableEntry): string => `${text}${assisted ? ', assisted' : ''}`;
