import type {MoveReview} from '../../../engine/review.ts';
import {serve} from '../../../io/worker.ts';
import type {Move} from '../rules/rules.ts';
import {judgeGame} from './judge.ts';
import type {ReviewRequest} from './reviewer.ts';

const roundsPerReport = 100;

serve<ReviewRequest, MoveReview<Move>[], MoveReview<Move>[]>(({setup, moves}, report) => {
  const unreported: MoveReview<Move>[] = [];
  return judgeGame(setup, moves, round => {
    if (unreported.push(round) === roundsPerReport) report(unreported.splice(0));
  });
});
