import {range} from '../../../engine/lists.ts';
import {Random} from '../../../engine/random.ts';
import {solve} from '../solver/solve.ts';
import {type Board, type Cell, changed, largestValue} from './board.ts';
import {type Difficulty, difficulties, type Recipe} from './recipe.ts';

// A code must give the same board in every release, so no number here, nor the order of the draws, may change.

export type Puzzle = {readonly board: Board; readonly par: number};

const parBySize: Readonly<Record<number, Readonly<Record<Difficulty, number>>>> = {
  3: {easy: 2, normal: 3, hard: 4},
  4: {easy: 3, normal: 4, hard: 6},
  5: {easy: 4, normal: 6, hard: 7},
  6: {easy: 5, normal: 7, hard: 9},
  7: {easy: 5, normal: 8, hard: 10},
  8: {easy: 6, normal: 9, hard: 11},
  9: {easy: 7, normal: 10, hard: 13},
};

const stirsPerCell = 20;

/** Small changes leave sums that match by chance, and so a shorter way back. */
const smallestSpoil = 5;

const values = range(2 * largestValue + 1).map(index => index - largestValue);

/** Stirs a board of zeros. Raising two opposite corners of a rectangle and lowering the others keeps every sum. */
function wonBoard(size: number, random: Random): Board {
  const board = range(size).map(() => new Array<number>(size).fill(0));
  const twoLines = (): [number, number] => {
    const first = random.below(size);
    return [first, (first + 1 + random.below(size - 1)) % size];
  };
  for (let stir = 0; stir < stirsPerCell * size * size; stir++) {
    const [top, bottom] = twoLines().map(row => board[row]);
    const [left, right] = twoLines();
    const corners = [top[left], -top[right], -bottom[left], bottom[right]];
    const [least, most] = [-largestValue - Math.min(...corners), largestValue - Math.max(...corners)];
    const amount = least + random.below(most - least + 1);
    top[left] += amount;
    top[right] -= amount;
    bottom[left] -= amount;
    bottom[right] += amount;
  }
  return board;
}

function spoiled(board: Board, cell: Cell, random: Random): Board {
  const farEnough = values.filter(value => Math.abs(value - board[cell.row][cell.column]) >= smallestSpoil);
  return changed(board, {...cell, value: random.pick(farEnough)});
}

/** One spoiled cell moves par by one at most, so spoiling as many as par falls short by can never overshoot. */
function boardWithPar(size: number, par: number, random: Random): Board | undefined {
  let board = wonBoard(size, random);
  const unspoiled = random.shuffled(range(size).flatMap(row => range(size).map(column => ({row, column}))));
  for (let shortfall = par; shortfall > 0; shortfall = par - solve(board).moves.length) {
    if (unspoiled.length < shortfall) return undefined;
    for (const cell of unspoiled.splice(0, shortfall)) board = spoiled(board, cell, random);
  }
  return board;
}

function looksVaried(board: Board): boolean {
  const cells = board.flat();
  const enoughValues = new Set(cells).size >= Math.min(2 * board.length, 15);
  return enoughValues && cells.some(value => value < 0) && cells.some(value => value > 0);
}

/** A board with exactly the par that its size and difficulty call for. */
export function generate({size, difficulty, seed}: Recipe): Puzzle {
  const par = parBySize[size][difficulty];
  const random = Random.seeded(seed, size * difficulties.length + difficulties.indexOf(difficulty));
  for (;;) {
    const board = boardWithPar(size, par, random);
    if (board && looksVaried(board)) return {board, par};
  }
}
