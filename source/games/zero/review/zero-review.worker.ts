import {answerJob} from '../../../io/jobs.ts';
import {judgeGame} from './judge.ts';
import type {reviewJob} from './reviewer.ts';

answerJob<typeof reviewJob>(({setup, moves}, report) =>
  Array.from(judgeGame(setup, moves), move => {
    report([move]);
    return move;
  }),
);
