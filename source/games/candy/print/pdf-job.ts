import {Job} from '../../../io/jobs.ts';
import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import type {CutOuts} from './cut-outs.ts';
import type {Report} from './report.ts';

export const defaultTitle = 'Candy Land Report';

export const pdfJob = new Job<Report | CutOuts, PdfFile>('candy-pdf', {endsWhenIdle: true});
