import {answerJob} from '../../../io/jobs.ts';
import {makeCutOuts} from './cut-outs.ts';
import type {pdfJob} from './pdf-job.ts';
import {makeReport} from './report.ts';

answerJob<typeof pdfJob>(request => ('summary' in request ? makeReport(request) : makeCutOuts(request)));
