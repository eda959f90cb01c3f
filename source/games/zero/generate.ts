import {range} from '../../core/lists.ts';
import {Random} from '../../core/random.ts';
import {type Board, type Cell, changed, largestValue} from './board.ts';
import {type Difficulty, difficulties, type Recipe} from './recipe.ts';
import {solve} from './solver/solve.ts';

// A code must give the same board in every release, so no number here, nor the order of the draws, may change.

export type Puzzle = {readonly board: Board; readonly par: number};

const parBySize: Readonly<Record<number, Readonly<Record<Difficulty, number>>>> = {
  3: {easy: 2, normal: 3, hard: 4},
  4: {easy: 3, normal: 4, hard: 6},
  5: {easy: 4, normal: 6, hard: 8},
  6: {easy: 5, normal: 7, hard: 9},
  7: {easy: 5, normal: 8, hard: 11},
  8: {easy: 6, normal: 9, hard: 12},
  9: {easy: 7, normal: 10, hard: 14},
};

const stirsPerCell = 20;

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

/** Random cells that close no loop of rows and columns, because a loop can usually be mended in a turn less. */
function scatteredCells(size: number, count: number, random: Random): Cell[] {
  const everyCell = range(size).flatMap(row => range(size).map(column => ({row, column})));
  const cells: Cell[] = [];
  let groupOfLine = range(2 * size);
  for (const cell of random.shuffled(everyCell)) {
    const [rowGroup, columnGroup] = [groupOfLine[cell.row], groupOfLine[size + cell.column]];
    if (rowGroup === columnGroup) continue;
    groupOfLine = groupOfLine.map(group => (group === rowGroup ? columnGroup : group));
    cells.push(cell);
  }
  return cells.slice(0, count);
}

function spoiled(board: Board, cell: Cell, random: Random): Board {
  const value = random.pick(values.filter(other => other !== board[cell.row][cell.column]));
  return changed(board, {...cell, value});
}

function looksVaried(board: Board): boolean {
  const cells = board.flat();
  const enoughValues = new Set(cells).size >= Math.min(2 * board.length, 15);
  return enoughValues && cells.some(value => value < 0) && cells.some(value => value > 0);
}

/** Spoils as many cells of a won board as par should be, and starts again if that leaves a shorter way back. */
export function generate({size, difficulty, seed}: Recipe): Puzzle {
  const par = parBySize[size][difficulty];
  const random = Random.seeded(seed, size * difficulties.length + difficulties.indexOf(difficulty));
  for (;;) {
    let board = wonBoard(size, random);
    for (const cell of scatteredCells(size, par, random)) board = spoiled(board, cell, random);
    if (looksVaried(board) && solve(board).moves.length === par) return {board, par};
  }
}
