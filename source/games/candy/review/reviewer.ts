import type {MoveReview, Reviewer} from '../../../engine/review.ts';
import {askForList, WorkerClient} from '../../../io/worker.ts';
import type {Move, Setup} from '../rules/rules.ts';

export type ReviewRequest = {readonly setup: Setup; readonly moves: readonly Move[]};

export const candyReviewer: Reviewer<Setup, Move> = {
  standingLabel: 'Win chance',
  standingRange: [0, 100],
  chanceOnly: true,
  accuracy: () => 100,
  analyse(setup, moves, options) {
    const worker = new WorkerClient<ReviewRequest, MoveReview<Move>[], MoveReview<Move>[]>('candy-review');
    return askForList(worker, {setup, moves}, options);
  },
};
