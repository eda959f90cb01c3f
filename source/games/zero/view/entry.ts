import {Grid} from '../../../core/grid.ts';
import {orProblem, Problem} from '../../../core/problem.ts';
import type {GameEntry} from '../../../shell/game-entry.ts';
import {zeroKind} from '../kind.ts';
import type {Move, Setup, State} from '../rules.ts';
import type {Sitting} from '../sitting.ts';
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

export const zeroEntry = (sitting: Sitting): GameEntry<Setup, State, Move> => ({
  title: gameTitle,
  blurb: 'Make every row and column sum to zero, and keep the picture.',
  kind: zeroKind,
  emblem(room, theme) {
    const palette = orProblem(() => sitting.palette);
    if (palette instanceof Problem) return new Grid(1, 1);
    return drawBoard({board: emblemBoard, palette}, layOutBoard(emblemBoard.length, room, theme), theme);
  },
  lobby: shell => new PickerScreen(shell, sitting),
  play: (shell, session) => new PlayScreen(shell, sitting, session),
  farewell: () => (sitting.visited ? [...sitting.keepsakes(), ...sitting.totals()] : []),
});
