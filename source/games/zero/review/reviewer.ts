import type {MoveReview, Reviewer} from '../../../engine/review.ts';
import {askForList, WorkerClient} from '../../../io/worker.ts';
import type {Store} from '../../../storage/store.ts';
import {noteAnswerSeen} from '../progress/daily.ts';
import type {Change} from '../rules/board.ts';
import {isChange, type Move, type Setup} from '../rules/rules.ts';

export type ReviewRequest = {readonly setup: Setup; readonly moves: readonly Change[]};

export const zeroReviewer = (store: Store): Reviewer<Setup, Move> => ({
  standingLabel: 'Turns to spare',
  isTurn: isChange,
  accuracy: moves => (moves.length === 0 ? 100 : (100 * moves.filter(({loss}) => loss === 0).length) / moves.length),
  analyse(setup, moves, options) {
    noteAnswerSeen(store, setup);
    const worker = new WorkerClient<ReviewRequest, MoveReview<Change>[], MoveReview<Change>[]>('zero-review');
    return askForList(worker, {setup, moves: moves.filter(isChange)}, options);
  },
});
