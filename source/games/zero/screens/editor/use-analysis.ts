import {useEffect, useState} from 'react';
import {WorkerClient} from '../../../../io/worker.ts';
import type {Position} from '../../rules/board.ts';
import type {Difficulty} from '../../rules/recipe.ts';
import type {SignsAnswer} from '../../solver/solve-signs.ts';

export type Analysis = {
  /** A board of Signs has a par only if it has one solution. */
  readonly par?: number;
  readonly solutions?: SignsAnswer['solutions'];
  /** Undefined for a board of Signs that simple deductions do not solve. */
  readonly difficulty?: Difficulty;
};

/** Starting a new thread costs about this many milliseconds, so an outdated search is given as long to finish. */
const patience = 200;

/** What the solvers say of a position, once they know. They run in a worker, and only on the latest position. */
export function useAnalysis(position: Position): Analysis | undefined {
  const [worker] = useState(() => new WorkerClient<Position, Analysis>('zero-editor'));
  const [latest, setLatest] = useState<{position: Position; analysis: Analysis}>();
  const [searchesEnded, setSearchesEnded] = useState(0);
  const analysis = latest?.position === position ? latest.analysis : undefined;

  // `searchesEnded` is a dependency because the end of an outdated search must start the next.
  useEffect(() => {
    if (analysis) return undefined;
    if (worker.busy) {
      const timer = setTimeout(() => worker.cancel(), patience);
      return () => clearTimeout(timer);
    }
    void worker.ask(position).then(found => {
      if (found) setLatest({position, analysis: found});
      setSearchesEnded(count => count + 1);
    });
    return undefined;
  }, [worker, position, analysis, searchesEnded]);
  useEffect(() => () => worker.cancel(), [worker]);
  return analysis;
}
