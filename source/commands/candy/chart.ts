import {Problem} from '../../core/problem.ts';
import {drawChart} from '../../games/candy/art/chart.ts';
import type {Simulation, Summary} from '../../games/candy/jobs/summary.ts';
import {exactOdds} from '../../games/candy/odds/exact.ts';
import {makePng} from '../../io/image-codecs.ts';
import {complain} from '../output.ts';

function exactCurve(simulation: Simulation): number[] | undefined {
  try {
    return exactOdds(simulation.layout, simulation).distribution(simulation.players);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    complain(`The chart has no exact curve. ${error.message}`);
    return undefined;
  }
}

export const chartPng = (simulation: Simulation, summary: Summary): Uint8Array =>
  makePng(drawChart(simulation, summary, exactCurve(simulation)));
