import type {Shell} from '../../../shell/shell.ts';
import type {Puzzle} from '../rules.ts';
import type {Sitting} from '../sitting.ts';
import {PlayScreen} from './play.tsx';

/** Opens a new game on a board that may yet have to be read or made. */
export function startGame(shell: Shell, sitting: Sitting, find: () => Puzzle | Promise<Puzzle>): void {
  shell.attempt(
    () => {
      const puzzle = find();
      return puzzle instanceof Promise ? puzzle.then(found => sitting.setUp(found)) : sitting.setUp(puzzle);
    },
    setup => shell.open(new PlayScreen(shell, sitting, sitting.begin(setup))),
    'Making the board ready…',
  );
}
