import {answerJob} from '../../../io/jobs.ts';
import type {sheetsJob} from './puzzle-set.ts';
import {makeSheets} from './sheets.ts';

answerJob<typeof sheetsJob>(makeSheets);
