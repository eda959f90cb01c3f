import {range} from '../../../../engine/lists.ts';
import {allCells, type Cell, hasCell, type Position, sameCell} from '../../rules/board.ts';

/** A position with no locked cell is a classic board. */
const withLocks = ({board}: Position, locked: readonly Cell[]): Position =>
  locked.length > 0 ? {board, locked} : {board};

export const blankPosition = (size = 4): Position => ({board: range(size).map(() => range(size).fill(0))});

/** Keeps the top left corner. New cells are 0. */
export function resized({board, locked = []}: Position, size: number): Position {
  const kept = range(size).map(row => range(size).map(column => board[row]?.[column] ?? 0));
  return withLocks(
    {board: kept},
    locked.filter(({row, column}) => row < size && column < size),
  );
}

export function withLockToggled(position: Position, cell: Cell): Position {
  const {locked = []} = position;
  return withLocks(
    position,
    hasCell(locked, cell) ? locked.filter(other => !sameCell(other, cell)) : [...locked, cell],
  );
}

/** Why a position with locks is no board of Signs at all, if it is not. Such a file could not be read back. */
export function zeroInSigns({board, locked}: Position): string | undefined {
  const cell = locked && allCells(board.length).find(({row, column}) => board[row][column] === 0);
  return cell && `Row ${cell.row}, column ${cell.column} is 0, which has no sign. Signs needs another value.`;
}
