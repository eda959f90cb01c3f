import {expect, test} from 'vitest';
import {sum} from '../../../source/engine/lists.ts';
import {checkMarks, explainWin, hintFor} from '../../../source/games/zero/hints/explain.ts';

import {levels} from '../../../source/games/zero/levels/levels.ts';
import {makeRows, parseRows} from '../../../source/games/zero/levels/rows.ts';
import {changed, columnSums, isWon, rowSums} from '../../../source/games/zero/rules/board.ts';
import {zeroRules} from '../../../source/games/zero/rules/rules.ts';
import {signsWin} from '../../../source/games/zero/rules/solve-signs.ts';
import {solve} from '../../../source/games/zero/solver/solve.ts';

const winOf = ({board, locked}) => (locked ? signsWin(board, locked) : solve(board));

test.each([
  ['2 -5 6 / -6 4 2 / 4 1 -5', 'Row 0 and column 2 are both 3 over: one cell mends both.'],
  ['2 -5 3 / -8 4 -1 / 4 1 -5', 'Row 1 is 5 under, and so are columns 0 and 2 together: share it out.'],
  ['2 -1 3 / -6 4 2 / 4 -3 -5', /^Rows 0 and 2 cancel \(4, -4\): mend them through column \d\.$/],
  ['-7 8 4 / 7 -6 -1 / 5 -2 -3', 'Row 0 and column 0 are both 5 over, but cells stop at ±9: it takes 3 turns.'],
  ['3 -5 3 / -4 8 2 / 4 1 -5', 'Rows 0 and 1 add up to 7, as do columns 0 and 1: 4 lines take 3 turns.'],
  [
    makeRows(levels[35]),
    'needs +1 from its open 7, 5 and 1. If the 7 were negative, the rest would have to make +8, but they reach only +6.',
  ],
  ['2* -5* -3 / 6 -4 2 / 4 1 5', 'Row 0 has one open cell, and the rest add up to -3.'],
])('the hint for %s explains itself', (rows, reason) => {
  const position = parseRows(rows);
  expect(explainWin(position, winOf(position).moves).reason).toMatch(reason);
});

test('hints win every level in par, and the lines of a classic hint balance', () => {
  for (const {locked, par, ...level} of levels) {
    let {board} = level;
    for (let turn = 0; turn < par; turn++) {
      const hint = explainWin({board, locked}, winOf({board, locked}).moves);
      const inside = [hint.rows.includes(hint.row), hint.columns.includes(hint.column)];
      if (locked) expect(inside).toContain(true);
      else {
        expect(inside).toEqual([true, true]);
        expect(sum(hint.rows.map(row => rowSums(board)[row]))).toBe(
          sum(hint.columns.map(column => columnSums(board)[column])),
        );
      }
      board = changed(board, hint);
    }
    expect(isWon(board)).toBe(true);
  }
});

test('in play, hints for Signs settle a cell at a time until the board is won in par', () => {
  const setup = levels.findLast(level => level.locked);
  let state = zeroRules.start(setup);
  while (!isWon(state.board)) {
    const hint = hintFor(setup, state, winOf(state));
    expect(hint.reason).toMatch(/^(Row|Column) \d (has|needs)/);
    state = zeroRules.play(state, onlySettles(state, hint) ? {mark: hint} : hint).state;
  }
  expect(state.turnsUsed).toBe(setup.par);
});

test('a wrong mark comes before any deduction, and a check counts it without naming it', () => {
  const setup = {...parseRows('2* -5* -3 / 6 -4 2 / 4 1 5'), turnLimit: 4};
  const right = zeroRules.play(zeroRules.start(setup), {mark: {row: 2, column: 0}}).state;
  const wrong = zeroRules.play(right, {mark: {row: 2, column: 2}}).state;
  expect(checkMarks(setup, right).allRight).toBe(true);
  expect(checkMarks(setup, wrong).text).toMatch(/^1 mistake in the 2 cells/);
  expect(hintFor(setup, wrong, winOf(wrong))).toMatchObject({
    row: 2,
    column: 2,
    value: -5,
    reason: expect.stringContaining('wrong'),
  });
});
