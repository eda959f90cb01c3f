import {counted} from '../../../engine/words.ts';
import {type Cell, changed, changesBetween, hasCell} from '../rules/board.ts';
import type {Setup, State} from '../rules/rules.ts';
import {signsWin} from '../rules/solve-signs.ts';
import type {Solution} from '../solver/solve.ts';
import {classicHint} from './classic-hint.ts';
import type {Hint} from './hint.ts';
import {signsHint} from './signs-hint.ts';

/** In Signs, a flipped cell counts as settled, as a marked one does. */
export const settledCells = (setup: Pick<Setup, 'board'>, {board, marked = []}: State): Cell[] => [
  ...marked,
  ...changesBetween(setup.board, board).filter(cell => !hasCell(marked, cell)),
];

/** The hint for a game in play, given a shortest win from its present state. */
export function hintFor(setup: Setup, state: State, {moves}: Solution): Hint | undefined {
  const {board, locked} = state;
  if (!locked) return classicHint(board, moves);
  return signsHint(board, [...locked, ...settledCells(setup, state)], moves.reduce(changed, board));
}

/** Whether a hint says that its cell is right as it stands. */
export const onlySettles = ({board}: State, {row, column, value}: Hint): boolean => board[row][column] === value;

/** A hint as it is given, a step at a time: the reason, the cell, and then the value. The last two follow "Hint: ". */
export function hintSteps(state: State, hint: Hint): string[] {
  const {row, column, value, reason} = hint;
  const cell = `row ${row}, column ${column}`;
  if (!state.locked) return [reason, `change ${cell}.`, `set ${cell} to ${value}.`];
  return [
    reason,
    `look at ${cell}.`,
    onlySettles(state, hint) ? `the ${value} in ${cell} is right.` : `flip ${cell} to ${value}.`,
  ];
}

/** Whether the cells that the player has marked or flipped in Signs are right. It does not say which are not. */
export function checkMarks(setup: Setup, state: State): {text: string; allRight: boolean} {
  const settled = settledCells(setup, state);
  const flipsLeft = signsWin(state.board, state.locked ?? [])?.moves ?? [];
  const wrong = flipsLeft.filter(flip => hasCell(settled, flip)).length;
  if (settled.length === 0) return {text: 'No cell is marked or flipped yet.', allRight: true};
  const cells = counted(settled.length, 'cell');
  if (wrong === 0) return {text: `No mistakes in the ${cells} that you have marked or flipped.`, allRight: true};
  return {text: `${counted(wrong, 'mistake')} in the ${cells} that you have marked or flipped.`, allRight: false};
}
