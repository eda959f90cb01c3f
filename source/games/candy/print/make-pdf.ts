import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {CutOuts} from './cut-outs.ts';
import type {Report} from './report.ts';

/** Makes the PDF in a worker, which is ended afterwards to free its memory. */
export async function makePdf(job: Report | CutOuts): Promise<PdfFile> {
  const worker = new WorkerClient<Report | CutOuts, PdfFile>('candy-pdf');
  try {
    return (await worker.ask(job)) as PdfFile;
  } finally {
    worker.cancel();
  }
}
