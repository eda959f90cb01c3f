import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {CutOuts} from './cut-outs.ts';
import type {Report} from './report.ts';

export const defaultTitle = 'Candy Land Report';

export const makePdf = (job: Report | CutOuts): Promise<PdfFile> =>
  new WorkerClient<Report | CutOuts, PdfFile>('candy-pdf').askOnce(job);
