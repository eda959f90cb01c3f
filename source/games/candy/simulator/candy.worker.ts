import {seedState} from '../../../engine/random.ts';
import {serve} from '../../../io/worker.ts';
import type {MoveTable} from '../rules/move-table.ts';
import {raceSimulator} from './race-simulator.ts';
import {gameRows} from './results-file.ts';
import {countsOf, type Simulator} from './simulator.ts';
import {soloSimulator} from './solo-simulator.ts';
import type {GameCounts} from './summary.ts';

/** What a thread needs to build its simulator. */
export type Model = {readonly table: MoveTable; readonly players: number; readonly withReplacement: boolean};

/** Part of a simulation. Each batch has its own random stream, so it plays the same in any thread. */
export type Batch = {
  readonly seed: number;
  readonly gamesBefore: number;
  readonly games: number;
  /** Shared memory for the games' rows, if they are wanted. */
  readonly rowSpace?: Uint8Array;
  /** A thread serves one simulation, and needs this only with its first batch. */
  readonly model?: Model;
};

export type BatchResult = {readonly totals: GameCounts; readonly rows?: Uint8Array};

const simulatorFor = ({table, players, withReplacement}: Model): Simulator =>
  players === 1 ? soloSimulator(table, withReplacement) : raceSimulator(table, players, withReplacement);

let simulator: Simulator;

serve(({seed, gamesBefore, games, rowSpace, model}: Batch): BatchResult => {
  if (model) simulator ??= simulatorFor(model);
  const {lengths, wins} = simulator(games, seedState(seed, gamesBefore));
  return {totals: {counts: countsOf(lengths), wins}, rows: rowSpace && gameRows(lengths, gamesBefore + 1, rowSpace)};
});
