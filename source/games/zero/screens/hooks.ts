import {useCallback, useEffect, useState, useSyncExternalStore} from 'react';
import {orProblem, type Problem} from '../../../engine/problem.ts';
import {useHost} from '../../../ui/context.ts';
import {useTask} from '../../../ui/use-task.tsx';
import type {Board} from '../rules/board.ts';
import type {Palette} from '../rules/palette.ts';
import type {Puzzle, Setup} from '../rules/rules.ts';
import {runOf, type ZeroRun} from '../run.ts';
import type {Solution} from '../solver/solve.ts';

export const useRun = (): ZeroRun => runOf(useHost());

/** A player who has seen one of Zero's screens is given the totals on leaving. */
export function useMarkVisited(): void {
  const run = useRun();
  useEffect(() => {
    run.visited = true;
  }, [run]);
}

export function usePalette(): Palette | Problem {
  const run = useRun();
  return useState(() => orProblem(() => run.palette))[0];
}

/** The best win known for each board. The solver works through them in order while the component is in view. */
export function useSolutions(boards: readonly Board[]): (Solution | undefined)[] {
  const {solver} = useRun();
  const key = JSON.stringify(boards);
  const subscribe = useCallback(
    (onNews: () => void) => {
      solver.study(JSON.parse(key), onNews);
      return () => {};
    },
    [solver, key],
  );
  const solutions = (): (Solution | undefined)[] => boards.map(board => solver.about(board));
  useSyncExternalStore(subscribe, () =>
    solutions()
      .map(each => `${each?.atLeast}-${each?.moves.length}`)
      .join(),
  );
  // Stopped here and not after each change of boards, so that a search for a board that is still wanted goes on.
  useEffect(() => () => solver.study([]), [solver]);
  return solutions();
}

export const parOf = (solution: Solution | undefined): number | undefined =>
  solution?.proven ? solution.moves.length : undefined;

/** Returns a function that starts a game on a board that may yet have to be read or made. */
export function useStartPuzzle(onStart: (setup: Setup) => void): (find: () => Puzzle | Promise<Puzzle>) => void {
  const run = useRun();
  const runTask = useTask();
  return find =>
    runTask(
      () => {
        const puzzle = find();
        return puzzle instanceof Promise ? puzzle.then(found => run.setUp(found)) : run.setUp(puzzle);
      },
      onStart,
      'Making the board ready…',
    );
}
