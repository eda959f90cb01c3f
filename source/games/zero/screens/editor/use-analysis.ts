import {useEffect, useState} from 'react';
import {Job} from '../../../../io/jobs.ts';
import type {Position} from '../../rules/board.ts';
import type {Difficulty} from '../../rules/recipe.ts';
import type {SignsAnswer} from '../../rules/solve-signs.ts';

export type Analysis = {
  /** A board of Signs has a par only if it has one solution. */
  readonly par?: number;
  readonly solutions?: SignsAnswer['solutions'];
  /** Undefined for a board of Signs that simple deductions do not solve. */
  readonly difficulty?: Difficulty;
};

export const analysisJob = new Job<Position, Analysis>('zero-editor');

/** What the solvers say of a position, once they know. They run in a worker, and only on the latest position. */
export function useAnalysis(position: Position): Analysis | undefined {
  const [latest, setLatest] = useState<{position: Position; analysis: Analysis}>();
  useEffect(() => {
    const outdated = new AbortController();
    void analysisJob
      .run(position, {signal: outdated.signal})
      .then(analysis => analysis && setLatest({position, analysis}));
    return () => outdated.abort();
  }, [position]);
  return latest?.position === position ? latest.analysis : undefined;
}
