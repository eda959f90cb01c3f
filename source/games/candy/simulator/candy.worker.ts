import {seedState} from '../../../engine/random.ts';
import {serve} from '../../../io/worker.ts';
import {countsOf, type Dealer} from './games.ts';
import type {MoveTable} from './move-table.ts';
import {raceDealer} from './race-dealer.ts';
import {gameRows} from './results-file.ts';
import {soloDealer} from './solo-dealer.ts';
import type {Tally} from './summary.ts';

export type Deal = {readonly table: MoveTable; readonly players: number; readonly withReplacement: boolean};

/** A share of a simulation. Each has a random stream of its own, so it plays the same in any thread. */
export type Batch = {
  readonly seed: number;
  readonly gamesBefore: number;
  readonly games: number;
  /** Shared memory for the games' rows, if they are wanted. */
  readonly rowSpace?: Uint8Array;
  /** A thread serves one simulation, and needs this only with its first batch. */
  readonly deal?: Deal;
};

export type Played = {readonly tally: Tally; readonly rows?: Uint8Array};

const dealerFor = ({table, players, withReplacement}: Deal): Dealer =>
  players === 1 ? soloDealer(table, withReplacement) : raceDealer(table, players, withReplacement);

let dealer: Dealer;

serve(({seed, gamesBefore, games, rowSpace, deal}: Batch): Played => {
  if (deal) dealer ??= dealerFor(deal);
  const {lengths, wins} = dealer(games, seedState(seed, gamesBefore));
  return {tally: {counts: countsOf(lengths), wins}, rows: rowSpace && gameRows(lengths, gamesBefore + 1, rowSpace)};
});
