import {expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.ts';
import {changed, isWon} from '../../../source/games/zero/rules/board.ts';
import {byPatterns, byValues} from '../../../source/games/zero/solver/attempts.ts';
import {membersOf} from '../../../source/games/zero/solver/bits.ts';
import {isOverBudget, joinedBlock} from '../../../source/games/zero/solver/block.ts';
import {linesOf} from '../../../source/games/zero/solver/line.ts';
import {Planner} from '../../../source/games/zero/solver/planner.ts';
import {QuickBounds} from '../../../source/games/zero/solver/quick-bounds.ts';
import {solve} from '../../../source/games/zero/solver/solve.ts';
import {SwapSearch} from '../../../source/games/zero/solver/swap-search.ts';
import {firstWin, winUsing} from '../../../source/games/zero/solver/values.ts';
import {boardOfKind, kinds} from './board-kinds.ts';

// `solve` settles small boards before it plans any groups, so the searches behind that are tested alone here.

const boardsOf = kind => [3, 4, 5, 6].flatMap(size => range(6).map(seed => boardOfKind(kind, size, seed)));

function finish(attempt) {
  for (;;) {
    const {done, value} = attempt.next();
    if (done) return value;
  }
}

/** The cells of the first plan that holds, when `search` alone tests the groups. */
function cellsByPlanning(board, search) {
  const lines = linesOf(board);
  const bounds = new QuickBounds(lines);
  const planner = new Planner(lines, bounds);
  for (;;) {
    const plan = planner.plan();
    if (!plan) continue;
    const group = plan.find(({cells}) => !cells);
    if (!group) return plan.flatMap(({cells}) => cells);
    const [rows, columns] = [membersOf(group.rows), membersOf(group.columns)];
    const narrowed = {
      rows: rows.map(row => lines.rows[row].narrowedTo(group.columns)),
      columns: columns.map(column => lines.columns[column].narrowedTo(group.rows)),
    };
    const block = joinedBlock(narrowed, group.atLeast);
    const cells = isOverBudget(block) ? undefined : finish(search(block, narrowed, bounds.pricesIn(group)));
    group.cells = cells?.map(({row, column}) => ({row: rows[row], column: columns[column]}));
    if (!cells) group.atLeast++;
  }
}

const searches = {
  values: ({budget}, lines, prices) => byValues({lines, budget, isOneGroup: true}, prices),
  patterns: (block, _, prices) => byPatterns(block, prices),
};

const pairings = Object.keys(searches).flatMap(by => kinds.map(kind => [by, kind]));

test.each(pairings)('groups that are tested by %s give par on %s boards', (by, kind) => {
  for (const board of boardsOf(kind)) {
    expect(winUsing(board, cellsByPlanning(board, searches[by]))).toHaveLength(solve(board).atLeast);
  }
});

test.each(kinds)('swapping gives ever shorter wins on %s boards, down to a turn above par at most', kind => {
  for (const board of boardsOf(kind).filter(board => !isWon(board))) {
    let best = firstWin(board);
    const swaps = new SwapSearch(board, best);
    for (let step = 0; step < 1000; step++) {
      const win = swaps.advance(1);
      if (!win) continue;
      expect(isWon(win.reduce(changed, board))).toBe(true);
      expect(win.length).toBeLessThan(best.length);
      best = win;
    }
    expect(best.length).toBeLessThanOrEqual(solve(board).atLeast + 1);
  }
});
