import {Random} from '../../../core/random.ts';
import {serve} from '../../../io/worker.ts';
import type {MoveTable} from '../move-table.ts';
import {type Deal, playGames, tallyOf} from './batch.ts';
import {gameRows} from './results-file.ts';
import type {Tally} from './summary.ts';

/** A share of a simulation. Each has a random stream of its own, so it plays the same in any thread. */
export type Batch = Deal & {
  readonly seed: number;
  readonly gamesBefore: number;
  readonly games: number;
  readonly wantsRows: boolean;
  /** Sent with a thread's first batch only, as it can be large. */
  readonly table?: MoveTable;
};

export type Played = {readonly tally: Tally; readonly rows?: Uint8Array};

let table: MoveTable;

serve((batch: Batch): Played => {
  table = batch.table ?? table;
  const games = playGames(table, batch.games, batch, Random.seeded(batch.seed, batch.gamesBefore));
  return {tally: tallyOf(games), rows: batch.wantsRows ? gameRows(games.lengths, batch.gamesBefore + 1) : undefined};
});
