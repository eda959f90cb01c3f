import {sum} from '../../../engine/lists.ts';
import type {Reviewer} from '../../../engine/review.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {Direction, Setup} from '../rules/rules.ts';
import type {JudgedMove} from './judge.ts';

export type ReviewRequest = {readonly setup: Setup; readonly moves: readonly Direction[]};

/** The moves that have been judged since the last report, or why the heuristic player is judging. */
export type ReviewProgress = {readonly judged: readonly JudgedMove[]} | {readonly warning: string};

export const gameAccuracy = (moves: readonly JudgedMove[]): number =>
  moves.length === 0 ? 100 : sum(moves.map(({accuracy}) => accuracy)) / moves.length;

export const twenty48Reviewer = (warn: (warning: string) => void): Reviewer<Setup, Direction> => ({
  standingLabel: 'Outlook',
  standingRange: [0, 100],
  accuracy: gameAccuracy,
  async analyse(setup, moves, {onProgress, signal}) {
    let judged: JudgedMove[] = [];
    if (signal?.aborted) return judged;
    const worker = new WorkerClient<ReviewRequest, null, ReviewProgress>('2048-review');
    const stop = (): void => worker.cancel();
    signal?.addEventListener('abort', stop);
    try {
      await worker.ask({setup, moves}, progress => {
        if ('warning' in progress) return warn(progress.warning);
        judged = judged.concat(progress.judged);
        onProgress?.(judged);
      });
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
    return judged;
  },
});
