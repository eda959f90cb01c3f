import type {GameEntry} from '../../../app/game-entry.ts';
import {orProblem, Problem} from '../../../engine/problem.ts';
import {Grid} from '../../../graphics/grid.ts';
import {zeroGame} from '../rules/game-rules.ts';
import type {Move, Setup, State} from '../rules/rules.ts';
import type {ZeroRun} from '../run.ts';
import {gameTitle} from '../wording.ts';
import {layOutBoard} from './board-layout.ts';
import {drawBoard} from './draw-board.ts';
import {PickerScreen} from './picker.tsx';
import {PlayScreen} from './play.tsx';

/** The magic square of 1 to 9, less 5: every line is zero, and no two colours repeat. */
const emblemBoard = [
  [-1, 4, -3],
  [-2, 0, 2],
  [3, -4, 1],
];

export const zeroEntry = (run: ZeroRun): GameEntry<Setup, State, Move> => ({
  title: gameTitle,
  blurb: 'Make every row and column sum to zero, and keep the picture.',
  kind: zeroGame,
  emblem(room, theme) {
    const palette = orProblem(() => run.palette);
    if (palette instanceof Problem) return new Grid(1, 1);
    return drawBoard({board: emblemBoard, palette}, layOutBoard(emblemBoard.length, room, theme), theme);
  },
  lobby: shell => new PickerScreen(shell, run),
  play: (shell, session) => new PlayScreen(shell, run, session),
  farewell: () => (run.visited ? [...run.exitSummary(), ...run.totals()] : []),
});
