import type {Shell} from '../../../app/shell.ts';
import type {Puzzle} from '../rules/rules.ts';
import type {ZeroRun} from '../run.ts';
import {PlayScreen} from './play.tsx';

/** Opens a new game on a board that may yet have to be read or made. */
export function startGame(shell: Shell, run: ZeroRun, find: () => Puzzle | Promise<Puzzle>): void {
  shell.attempt(
    () => {
      const puzzle = find();
      return puzzle instanceof Promise ? puzzle.then(found => run.setUp(found)) : run.setUp(puzzle);
    },
    setup => shell.open(new PlayScreen(shell, run, run.begin(setup))),
    'Making the board ready…',
  );
}
