import {sum} from '../../../engine/lists.ts';
import {capitalised, listed} from '../../../engine/words.ts';
import {allCells, type Board, type Cell, type Change, cellsOnLine, changesBetween, hasCell} from '../rules/board.ts';
import {deduce, type Step, waysToMake} from '../solver/deduce.ts';
import {signed} from '../wording.ts';
import type {Hint} from './hint.ts';

const isFlip = (board: Board, {row, column, value}: Change): boolean => board[row][column] !== value;

function reasonFor(board: Board, {line, technique, open, target}: Step, {value}: Change): string {
  const digits = open.map(({row, column}) => Math.abs(board[row][column]));
  const name = capitalised(`${line.kind} ${line.index}`);
  const needs = `${name} needs ${signed(target)} from its open ${listed(digits, 'and')}`;
  if (technique === 'last') return `${name} has one open cell, and the rest add up to ${signed(-target)}.`;
  if (technique === 'same') return `${needs}: that takes ${digits.length > 2 ? 'all of them' : 'both'}.`;
  if (technique === 'outweigh') {
    const [digit, rest] = [Math.abs(value), sum(digits) - Math.abs(value)];
    return `${needs}. If the ${digit} were ${value > 0 ? 'negative' : 'positive'}, the rest would have to make ${signed(target + value)}, but they reach only ${signed(Math.sign(target) * rest)}.`;
  }
  const ways = waysToMake(digits, target).length;
  return `${needs}: ${ways === 1 ? 'only one way makes that' : `${ways === 2 ? 'both' : `all ${ways}`} ways to make that agree on a cell`}.`;
}

function hintFrom(steps: readonly Step[], change: Change, reason: string): Hint {
  const indices = (kind: string): number[] => [
    ...new Set(steps.flatMap(({line}) => (line.kind === kind ? [line.index] : []))),
  ];
  return {...change, reason, rows: indices('row'), columns: indices('column')};
}

/** For a board that no single line gives away. */
function unexplainedHint(board: Board, solution: Board): Hint | undefined {
  const [flip] = changesBetween(board, solution);
  const reason = `No line settles a cell by itself, but trying both signs shows a flip in row ${flip?.row}.`;
  return flip && {...flip, reason, rows: [flip.row], columns: []};
}

/** The cells that the player has settled or flipped, and that the solution disagrees with. */
const wrongCells = (board: Board, decided: readonly Cell[], solution: Board): Change[] =>
  changesBetween(board, solution).filter(change => hasCell(decided, change));

/**
 * The easiest deduction from the cells that are decided (locked, settled or flipped), or else one of them that is wrong.
 * Undefined if the board is won.
 */
export function signsHint(board: Board, decided: readonly Cell[], solution: Board): Hint | undefined {
  const [wrong] = wrongCells(board, decided, solution);
  if (wrong) {
    return {...wrong, reason: `A cell that you settled in row ${wrong.row} is wrong.`, rows: [wrong.row], columns: []};
  }
  const known = allCells(board.length).filter(cell => hasCell(decided, cell));
  const [step] = changesBetween(board, solution).length > 0 ? deduce(board, known) : [];
  if (!step) return unexplainedHint(board, solution);
  const change = step.settles.find(each => isFlip(board, each)) ?? step.settles[0];
  return hintFrom([step], change, reasonFor(board, step, change));
}

/** The steps that the last one rests on, in order, with that one at the end. */
function stepsNeeded(steps: readonly Step[], size: number): Step[] {
  const needed = steps.slice(-1);
  for (const step of steps.slice(0, -1).reverse()) {
    const isUsedBy = (later: Step): boolean => step.settles.some(cell => hasCell(cellsOnLine(later.line, size), cell));
    if (needed.some(isUsedBy)) needed.unshift(step);
  }
  return needed;
}

/** Like `signsHint`, but always a flip: it reasons on past the cells that are right as they stand. */
export function signsFlipHint(board: Board, locked: readonly Cell[], solution: Board): Hint | undefined {
  const steps = deduce(board, locked);
  const last = steps.findIndex(step => step.settles.some(change => isFlip(board, change)));
  const flip = steps[last]?.settles.find(change => isFlip(board, change));
  if (!flip) return unexplainedHint(board, solution);
  const needed = stepsNeeded(steps.slice(0, last + 1), board.length);
  const earlier = needed.slice(0, -1).map(
    ({line, settles}) =>
      `${line.kind} ${line.index} settles its ${listed(
        settles.map(({value}) => signed(value)),
        'and',
      )}`,
  );
  const opening = earlier.length > 0 ? `${capitalised(earlier.join('; '))}. ` : '';
  return hintFrom(needed, flip, opening + reasonFor(board, steps[last], flip));
}
