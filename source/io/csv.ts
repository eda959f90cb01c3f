import {CsvError, parse} from 'csv-parse/sync';
import {sum} from '../engine/lists.ts';
import {Problem} from '../engine/problem.ts';
import {quoted} from '../engine/words.ts';

export type Row = {
  /** Counted from 1 in the file as saved, like the columns in errors. */
  readonly line: number;
  readonly cells: readonly string[];
  readonly separator: string;
};

const separators = [',', ';', '\t', '|', ' '];
const rowsSampled = 40;

/** The number in a cell, however a spreadsheet or a word processor spelled it. */
export function numberIn(cell: string): number | undefined {
  // A spreadsheet puts an apostrophe before a sign, so that the cell is not taken for a formula.
  const narrow = cell.replace(/^['‘’]/, '').replace(/[\uff0b-\uff19]/g, wide => wide.normalize('NFKC'));
  const match = /^([-+]?)\s?((?:\d+(?:[.,]\d*)?|\.\d+)(?:E[-+]\d\d)?)$/i.exec(
    narrow.replace(/^[\u2010-\u2015\u2212\ufe63]/, '-'),
  );
  if (!match) return undefined;
  // Adding zero turns -0 into 0.
  return Number(match[1] + match[2].replace(',', '.')) + 0;
}

export const filledCells = (row: Row): string[] => row.cells.filter(Boolean);

/** A title or a header: words, with at most the odd number among them. */
export function isHeading(row: Row): boolean {
  const cells = filledCells(row);
  const numbers = cells.filter(cell => numberIn(cell) !== undefined).length;
  return numbers === 0 || (2 * numbers <= cells.length && cells.some(cell => /\p{L}{2}/u.test(cell)));
}

/** The columns that hold anything in these rows. */
export function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set<number>();
  for (const {cells} of rows) {
    for (let column = 0; column < cells.length; column++) if (cells[column]) used.add(column);
  }
  return [...used].sort((one, other) => one - other);
}

export function wholeNumberAt(row: Row, column: number, what: string, least: number, most: number): number {
  const cell = row.cells[column] ?? '';
  // Where commas separate the cells, "1,000" is a thousand, and too large for anything.
  const value = row.separator === ',' && /,\d{3}$/.test(cell) ? undefined : numberIn(cell);
  if (value !== undefined && Number.isInteger(value) && value >= least && value <= most) return value;
  const found = cell ? `found ${quoted(cell)}` : 'the cell is empty';
  const allowed = most === Number.POSITIVE_INFINITY ? `from ${least} up` : `from ${least} to ${most}`;
  throw new Problem(`line ${row.line}, column ${column + 1}: ${found}; ${what} is a whole number ${allowed}.`);
}

/** csv-parse's own trimming rejects padding around quotes, so both come off here. */
function unquoted(cell: string): string {
  if (/^\w*$/.test(cell)) return cell;
  const trimmed = cell.replace(/[\u200b\u200e\u200f\u2060]/g, '').trim();
  return /^(["'“]).*["'”]$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

/** The start of a text: enough lines for `count` rows, without ending inside quotes. */
function firstRows(text: string, count: number): string {
  let [rows, quotes] = [0, 0];
  for (const {0: line, index} of text.matchAll(/[^\n]+/g)) {
    quotes += line.split('"').length - 1;
    if (quotes % 2 === 0 && ++rows === count) return text.slice(0, index + line.length);
  }
  return text;
}

/**
 * csv-parse builds an error object for each row of a different length, which takes seconds on a large ragged table.
 * So the text is parsed as a single row, in which a NUL cell stands for each line end.
 */
function split(text: string, separator: string, mostRows?: number): Row[] {
  const tidied = separator === ' ' ? text.replace(/[^\S\n]+/g, ' ').replace(/^ | $/gm, '') : text;
  // Rows with no values are emptied, not removed, so that the lines keep their numbers.
  const emptied = tidied.replace(/^(?:[^\S\n]|[,;|]|"")+$/gm, '');
  const lineEnd = `${separator}\0${separator}`;
  const joined = `${mostRows ? firstRows(emptied, mostRows) : emptied}\n`.split('\n').join(lineEnd);
  const [allCells] = joined.includes('"')
    ? parse(joined, {delimiter: separator, record_delimiter: '\n', relax_quotes: true})
    : [joined.split(separator)];
  const rows: Row[] = [];
  let line = 1;
  let cells: string[] = [];
  for (const cell of allCells) {
    if (cell === '\0') {
      if (cells.some(Boolean)) rows.push({line, cells, separator});
      cells = [];
      line++;
    } else if (cell.includes('\0')) {
      const linesInQuotes = cell.split(lineEnd);
      cells.push(unquoted(linesInQuotes.join('\n')));
      line += linesInQuotes.length - 1;
    } else cells.push(unquoted(cell));
  }
  return rows.slice(0, mostRows);
}

/** The separator that turns the most cells into numbers and leaves the fewest as anything else. */
function likeliestSeparator(text: string): string {
  const score = (separator: string): number => {
    try {
      const cells = split(text, separator, rowsSampled)
        .filter(row => !isHeading(row))
        .flatMap(filledCells);
      return sum(cells.map(cell => (numberIn(cell) === undefined ? -1 : 1)));
    } catch {
      return -1;
    }
  };
  const present = separators.filter(separator => separator === ',' || text.includes(separator));
  if (present.length === 1) return present[0];
  const scores = present.map(score);
  return present[scores.indexOf(Math.max(...scores))];
}

/** The rows of a table that hold anything, from text that `decodeText` has normalised. */
export function parseTable(text: string, mostRows?: number): Row[] {
  if (/^(PK\x03\x04|ÐÏ\x11à)/.test(text)) {
    throw new Problem('this is a spreadsheet workbook, not a CSV file. Open it, and save it as CSV.');
  }
  if (text.includes('\0')) throw new Problem('this is not a text file. If it is a workbook, save it as CSV.');
  const declaration = /^"?sep=(.)"?[ ,;]*(?=\n|$)/i.exec(text);
  const body = text.slice(declaration?.[0].length);
  try {
    const rows = split(body, declaration?.[1] ?? likeliestSeparator(body), mostRows);
    if (rows.length === 0) throw new Problem('the file is empty.');
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = body.split('\n').findLastIndex(each => each.split('"').length % 2 === 0) + 1;
    throw new Problem(
      `line ${line || body.split('\n').findLastIndex(each => each.includes('"')) + 1}: a quotation mark is opened and never closed.`,
    );
  }
}
