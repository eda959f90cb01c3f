import type {MoveReview} from '../../../engine/review.ts';
import {serve} from '../../../io/worker.ts';
import type {Change} from '../rules/board.ts';
import {judgeGame} from './judge.ts';
import type {ReviewRequest} from './reviewer.ts';

serve<ReviewRequest, MoveReview<Change>[], MoveReview<Change>[]>(({setup, moves}, report) =>
  Array.from(judgeGame(setup, moves), move => {
    report([move]);
    return move;
  }),
);
