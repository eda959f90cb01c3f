import {Problem} from '../../../engine/problem.ts';
import {Job} from '../../../io/jobs.ts';
import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import type {Variant} from '../rules/movement.ts';
import {simulate} from '../simulator/simulate.ts';
import type {CutOuts} from './cut-outs.ts';
import type {FullReport, Report, VariantRun} from './report.ts';

export const defaultTitle = 'Candy Land Report';

export const pdfJob = new Job<FullReport | CutOuts, PdfFile>('candy-pdf', {endsWhenIdle: true});

/** The runs under other rules stop here, so that they do not quadruple the wait for a very long run. */
const mostGamesToCompare = 1_000_000;

async function runUnder(variant: Variant, {simulation, summary}: Report): Promise<VariantRun> {
  const isSame = variant.forwardOnly === simulation.forwardOnly && variant.endExact === simulation.endExact;
  const games = Math.min(simulation.games, mostGamesToCompare);
  try {
    return {variant, outcome: isSame ? summary : ((await simulate({...simulation, ...variant, games})) ?? '')};
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return {variant, outcome: error.message};
  }
}

/** Repeats the run under the other combinations of the optional rules, and makes the report of them all. */
export async function reportPdf(report: Report): Promise<PdfFile> {
  const variants: VariantRun[] = [];
  for (const endExact of [false, true]) {
    for (const forwardOnly of [false, true]) variants.push(await runUnder({forwardOnly, endExact}, report));
  }
  return pdfJob.run({...report, variants});
}
