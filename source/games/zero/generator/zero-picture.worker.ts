import {answerJob} from '../../../io/jobs.ts';
import {generatePicture} from './generate-picture.ts';
import type {pictureJob} from './jobs.ts';

answerJob<typeof pictureJob>(generatePicture);
