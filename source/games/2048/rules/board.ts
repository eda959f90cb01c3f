import {range} from '../../../engine/lists.ts';

export const directions = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof directions)[number];

export const ruleSets = ['standard', 'single-merge'] as const;
export type RuleSet = (typeof ruleSets)[number];

export const sizes = {least: 3, default: 4, most: 8} as const;

/** A game on a board above 4×4 can outlast the person who waits for it. */
export const defaultMovesOnLargeBoards = 5000;

/** All that decides what a move does. */
export type Board = {
  readonly size: number;
  readonly rules: RuleSet;
  /** Values row by row, 0 for an empty cell. */
  readonly tiles: readonly number[];
};

/** A row or a column as cell numbers, starting from the side that its tiles slide towards. */
export type Lane = readonly number[];

function lanesBySide(size: number): Record<Direction, Lane[]> {
  const rows = range(size).map(row => range(size).map(column => row * size + column));
  const columns = range(size).map(column => rows.map(row => row[column]));
  const reversed = (lanes: Lane[]): Lane[] => lanes.map(lane => lane.toReversed());
  return {left: rows, right: reversed(rows), up: columns, down: reversed(columns)};
}

const lanesBySize = range(sizes.most + 1).map(lanesBySide);

export const lanesOf = (size: number, direction: Direction): readonly Lane[] => lanesBySize[size][direction];

export function emptyCells(tiles: readonly number[]): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === 0) cells.push(cell);
  return cells;
}

export const largestTile = (tiles: readonly number[]): number => Math.max(...tiles);
