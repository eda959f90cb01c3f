import {expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.ts';
import {generate} from '../../../source/games/zero/generator/generate.ts';
import {generatorJob} from '../../../source/games/zero/generator/jobs.ts';
import {defaultTurnLimit} from '../../../source/games/zero/rules/board.ts';
import {difficulties, makeCode, parseCode} from '../../../source/games/zero/rules/recipe.ts';
import {solve} from '../../../source/games/zero/solver/solve.ts';
import {solverJob} from '../../../source/games/zero/solver/solver-cache.ts';
import pinned from './pinned-codes.json';

test.each([3, 4, 5, 6, 7, 8, 9])('size %i: each difficulty is winnable, varied and harder than the last', size => {
  for (const seed of [0, Number.MAX_SAFE_INTEGER]) {
    let easierPar = 0;
    for (const difficulty of difficulties) {
      const {board, par} = generate({size, difficulty, seed});
      expect(board.map(row => row.length)).toEqual(range(size).fill(size));
      expect(board.flat().every(value => Math.abs(value) <= 9)).toBe(true);
      expect(new Set(board.flat()).size).toBeGreaterThan(size + 2);
      expect(solve(board).moves).toHaveLength(par);
      expect(par).toBeGreaterThan(easierPar);
      expect(par).toBeLessThanOrEqual(defaultTurnLimit(board));
      easierPar = par;
    }
  }
});

test('seeds give different boards, and the cells to change can be anywhere', () => {
  const boards = range(60).map(seed => generate({size: 4, difficulty: 'easy', seed}).board);
  const cells = boards.flatMap(board => solve(board).moves.map(({row, column}) => 4 * row + column));
  expect(new Set(boards.map(String)).size).toBe(60);
  expect(new Set(cells).size).toBe(16);
});

// Players hold these codes. If this fails, mend the generator and leave the boards as they are.
test.each(Object.entries(pinned))('the code %s gives the board that it always has', (code, rows) => {
  const recipe = parseCode(code);
  expect(makeCode(recipe)).toBe(code);
  expect(generate(recipe).board.join(' / ')).toBe(rows);
});

test('a board made in the background is solved in the background, with a win reported on the way', async () => {
  const recipe = {size: 6, difficulty: 'hard', seed: 5};
  const puzzle = await generatorJob.run(recipe);
  const reports = [];
  const solution = await solverJob.run(puzzle.board, {onProgress: report => reports.push(report)});
  expect({board: puzzle.board, par: puzzle.moves.length}).toEqual(generate(recipe));
  expect(solution).toEqual(solve(puzzle.board));
  expect(reports[0].moves.length).toBeGreaterThanOrEqual(puzzle.moves.length);
});
