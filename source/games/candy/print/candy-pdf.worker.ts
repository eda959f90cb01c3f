import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import {serve} from '../../../io/worker.ts';
import {type CutOuts, makeCutOuts} from './cut-outs.ts';
import {makeReport, type Report} from './report.ts';

serve<Report | CutOuts, PdfFile>(job => ('summary' in job ? makeReport(job) : makeCutOuts(job)));
