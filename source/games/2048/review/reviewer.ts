import {sum} from '../../../engine/lists.ts';
import type {Reviewer} from '../../../engine/review.ts';
import {Job, runForList} from '../../../io/jobs.ts';
import type {Direction, Setup} from '../rules/rules.ts';
import type {JudgedMove} from './judge.ts';

export const reviewJob = new Job<{setup: Setup; moves: readonly Direction[]}, JudgedMove[], JudgedMove[]>(
  '2048-review',
);

export const gameAccuracy = (moves: readonly JudgedMove[]): number =>
  moves.length === 0 ? 100 : sum(moves.map(({accuracy}) => accuracy)) / moves.length;

export const twenty48Reviewer = (): Reviewer<Setup, Direction> => ({
  standingLabel: 'Outlook',
  standingRange: [0, 100],
  accuracy: gameAccuracy,
  analyse: (setup, moves, options) => runForList(reviewJob, {setup, moves}, options),
});
