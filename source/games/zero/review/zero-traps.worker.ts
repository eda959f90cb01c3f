import {answerJob} from '../../../io/jobs.ts';
import {findTraps} from '../hints/traps.ts';
import type {trapsJob} from './traps-job.ts';

answerJob<typeof trapsJob>(({board, win}, report) =>
  Array.from(findTraps(board, win), trap => {
    report([trap]);
    return trap;
  }),
);
