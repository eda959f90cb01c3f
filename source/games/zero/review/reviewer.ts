import type {MoveReview, Reviewer} from '../../../engine/review.ts';
import {Job, runForList} from '../../../io/jobs.ts';
import type {Store} from '../../../storage/store.ts';
import {noteAnswerSeen} from '../progress/daily.ts';
import type {Change} from '../rules/board.ts';
import {isChange, type Move, type Setup} from '../rules/rules.ts';

type Request = {readonly setup: Setup; readonly moves: readonly Change[]};

export const reviewJob = new Job<Request, MoveReview<Change>[], MoveReview<Change>[]>('zero-review', {
  threads: 2,
  stoppable: true,
});

export const zeroReviewer = (store: Store): Reviewer<Setup, Move> => ({
  standingLabel: 'Turns to spare',
  isTurn: isChange,
  accuracy: moves => (moves.length === 0 ? 100 : (100 * moves.filter(({loss}) => loss === 0).length) / moves.length),
  analyse(setup, moves, options) {
    noteAnswerSeen(store, setup);
    return runForList(reviewJob, {setup, moves: moves.filter(isChange)}, options);
  },
});
