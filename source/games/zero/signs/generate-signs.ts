import {Random} from '../../../engine/random.ts';
import {allCells, type Board, type Cell, hasCell} from '../rules/board.ts';
import {type Difficulty, difficulties, type Recipe} from '../rules/recipe.ts';
import {wonBoardWithoutZeros} from '../rules/won-board.ts';
import {isDeducible, type StepLimit} from './deduce.ts';

// A code must give the same board in every release, so no number here, nor the order of the draws, may change.

export type SignsBoard = {readonly board: Board; readonly locked: readonly Cell[]; readonly par: number};

/** Listing the ways for more than five cells is no fun by hand. */
export const stepLimits: Readonly<Record<Difficulty, StepLimit>> = {
  easy: {hardest: 'pair', mostCellsListed: 0},
  normal: {hardest: 'outweigh', mostCellsListed: 0},
  hard: {hardest: 'ways', mostCellsListed: 5},
};

const shareFlipped = 0.45;

/** Keeps these random streams apart from those of the classic boards. */
const firstStream = 100;

/** The easiest difficulty whose steps settle a board that has a solution, if any does. */
export const gradeOf = (board: Board, locked: readonly Cell[]): Difficulty | undefined =>
  difficulties.find(difficulty => isDeducible(board, locked, stepLimits[difficulty]));

/** Locks every cell, then unlocks each one that deduction can do without. */
function locksNeeded(solution: Board, limit: StepLimit, random: Random): Cell[] {
  let locked = allCells(solution.length);
  for (const cell of random.shuffled(locked)) {
    const fewer = locked.filter(other => other !== cell);
    if (isDeducible(solution, fewer, limit)) locked = fewer;
  }
  return locked;
}

/** A board with one solution, whose hardest step is that of its difficulty. */
export function generateSigns({size, difficulty, seed}: Recipe): SignsBoard {
  const random = Random.seeded(seed, firstStream + size * difficulties.length + difficulties.indexOf(difficulty));
  for (;;) {
    const solution = wonBoardWithoutZeros(size, random);
    const locked = locksNeeded(solution, stepLimits[difficulty], random);
    if (gradeOf(solution, locked) !== difficulty) continue;
    const free = random.shuffled(allCells(size).filter(cell => !hasCell(locked, cell)));
    const flipped = free.slice(0, Math.round(shareFlipped * free.length));
    const board = solution.map((values, row) =>
      values.map((value, column) => (hasCell(flipped, {row, column}) ? -value : value)),
    );
    return {board, locked, par: flipped.length};
  }
}
