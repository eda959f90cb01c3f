import {Problem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {makePng} from '../../../io/image-codecs.ts';
import {drawChart} from '../art/chart.ts';
import {exactOdds} from '../odds/exact.ts';
import type {Simulation, Summary} from '../simulator/summary.ts';

function exactCurve(host: Host, simulation: Simulation): number[] | undefined {
  try {
    return exactOdds(simulation.layout, simulation).distribution(simulation.players);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    host.output.printError(`The chart has no exact curve. ${error.message}`);
    return undefined;
  }
}

export const chartPng = (host: Host, simulation: Simulation, summary: Summary): Uint8Array =>
  makePng(drawChart(simulation, summary, exactCurve(host, simulation)));
