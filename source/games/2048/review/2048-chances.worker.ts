import {answerJob} from '../../../io/jobs.ts';
import type {chancesJob} from './jobs.ts';
import {chancesOf} from './judge.ts';

answerJob<typeof chancesJob>(chancesOf);
