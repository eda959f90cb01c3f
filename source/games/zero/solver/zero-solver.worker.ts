import {answerJob} from '../../../io/jobs.ts';
import {solve} from './solve.ts';
import type {solverJob} from './solver-cache.ts';

answerJob<typeof solverJob>((board, onProgress) => solve(board, {onProgress}));
