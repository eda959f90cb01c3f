import {answerJob} from '../../../io/jobs.ts';
import {generate} from './generate.ts';
import type {generatorJob} from './jobs.ts';

answerJob<typeof generatorJob>(generate);
