import {seedState} from '../../../engine/random.ts';
import {answerJob} from '../../../io/jobs.ts';
import {raceSimulator} from './race-simulator.ts';
import {gameRows} from './results-file.ts';
import type {batchJob, Model} from './simulate.ts';
import {countsOf, type Simulator} from './simulator.ts';
import {soloSimulator} from './solo-simulator.ts';

const simulatorFor = ({table, players, withReplacement}: Model): Simulator =>
  players === 1 ? soloSimulator(table, withReplacement) : raceSimulator(table, players, withReplacement);

let latest: {readonly id: number; readonly simulator: Simulator} | undefined;

answerJob<typeof batchJob>(({model, seed, gamesBefore, games, rowSpace}) => {
  if (latest?.id !== model.id) latest = {id: model.id, simulator: simulatorFor(model)};
  const {lengths, wins} = latest.simulator(games, seedState(seed, gamesBefore));
  return {totals: {counts: countsOf(lengths), wins}, rows: rowSpace && gameRows(lengths, gamesBefore + 1, rowSpace)};
});
