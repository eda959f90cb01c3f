import {Problem} from '../../../engine/problem.ts';
import {counted} from '../../../engine/words.ts';
import {filledCells, isHeading, numberIn, parseTable, type Row, usedColumns, wholeNumberAt} from '../../../io/csv.ts';
import {type Board, largestSize, largestValue} from '../rules/board.ts';

type Declared = {readonly size: number; readonly line: number};

/** Far more than a board and its titles, and few enough to refuse at once. */
const mostRowsRead = 500;
const sizeLimit = `the limit is ${largestSize} by ${largestSize}`;

/** The column of the size, if the row gives one: alone, or as in "Size, 4". */
function sizeColumn(row: Row): number | undefined {
  const cells = filledCells(row);
  const givesSize = cells.length === 1 || (cells.length === 2 && /^size[:=]?$/i.test(cells[0]));
  const column = row.cells.findLastIndex(Boolean);
  return givesSize && numberIn(row.cells[column]) !== undefined ? column : undefined;
}

/** Parts the board's rows from the titles and the size above them. */
function findRows(table: readonly Row[]): {declared?: Declared; rows: Row[]} {
  const start = table.findIndex(row => !isHeading(row) || sizeColumn(row) !== undefined);
  if (start < 0) throw new Problem(`line ${table[0].line}: there are no numbers; a board is rows of whole numbers.`);
  const [first, ...rest] = table.slice(start);
  const column = sizeColumn(first);
  const loneValue = column !== undefined && rest.length === 0 && (numberIn(first.cells[column]) ?? 0) <= 0;
  if (column === undefined || loneValue) return {rows: [first, ...rest]};
  const size = wholeNumberAt(first, column, 'the size', 1, largestSize);
  // Words under the size are a header only if the board is complete without them; otherwise they are its mistake.
  const spare = Math.max(0, rest.length - size);
  return {declared: {size, line: first.line}, rows: rest.slice(0, spare).every(isHeading) ? rest.slice(spare) : rest};
}

function refuseShape(rows: readonly Row[], declared: Declared | undefined): never {
  const width = rows.length > 0 ? filledCells(rows[0]).length : 0;
  const found = rows.length > 0 ? `${counted(rows.length, 'row')} of ${counted(width, 'value')}` : 'no rows';
  if (declared) throw new Problem(`line ${declared.line}: the size is given as ${declared.size}, but found ${found}.`);
  const rule = Math.max(width, rows.length) > largestSize ? sizeLimit : 'a board is square';
  throw new Problem(`line ${rows[0].line}: found ${found}; ${rule}.`);
}

function readRow(row: Row, size: number, columns: readonly number[]): number[] {
  const count = filledCells(row).length;
  const refuseLength = (column: number): never => {
    const found = counted(count, 'value');
    throw new Problem(`line ${row.line}, column ${column + 1}: the row has ${found}; each row needs ${size}.`);
  };
  if (count > size) refuseLength(usedColumns([row])[size]);
  return columns.map(column =>
    column < row.cells.length || count === size
      ? wholeNumberAt(row, column, 'a value', -largestValue, largestValue)
      : refuseLength(column),
  );
}

export function parseBoard(text: string): Board {
  const table = parseTable(text, mostRowsRead);
  if (table.length === mostRowsRead) throw new Problem(`found ${mostRowsRead} rows or more; ${sizeLimit}.`);
  const {declared, rows} = findRows(table);
  const widths = rows.map(row => filledCells(row).length);
  const even = widths.every(width => width === widths[0]);
  const size = declared?.size ?? (widths.includes(rows.length) ? rows.length : widths[0]);
  if (size > largestSize || (even && (widths[0] !== size || rows.length !== size))) refuseShape(rows, declared);
  // The columns come from the tightest row of the right length, so that a ragged row is the one blamed.
  const spanOf = (row: Row): number => row.cells.findLastIndex(Boolean) - row.cells.findIndex(Boolean);
  const [model] = rows.filter((_, index) => widths[index] === size).sort((one, other) => spanOf(one) - spanOf(other));
  const columns = usedColumns(model ? [model] : rows).slice(0, size);
  const board = rows.map(row => readRow(row, size, columns));
  if (board.length !== size || columns.length !== size) refuseShape(rows, declared);
  return board;
}

export const makeBoardFile = (board: Board): string => `${board.length}\n${board.map(row => `${row}\n`).join('')}`;
