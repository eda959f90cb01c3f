import {basename} from 'node:path';
import {capitalised, counted, listed} from '../../../engine/words.ts';
import type {Colour} from '../../../graphics/colour.ts';
import type {Board, Cell} from '../rules/board.ts';
import type {Palette} from '../rules/palette.ts';
import {colourInWords, type ImageGrid, valuesOf} from './board-image.ts';
import {imageRows, squareSide} from './images.ts';

/** What is wrong with a student's image, for a program and in words. `cells` are the board's. */
export type Mark = {
  readonly problem: 'size' | 'transposed' | 'not-inverted' | 'cells' | 'unreadable' | null;
  readonly cells: readonly Cell[];
  readonly reason: string;
};

/** The words name this many wrong cells, and count the rest. */
const cellsNamed = 3;

const transposed = (rows: Board): Board => rows[0].map((_, column) => rows.map(row => row[column]));
const withoutSigns = (rows: Board): Board => rows.map(row => row.map(Math.abs));

/** The values that a file should show. Its name says which image it is, or failing that, its shape. */
export function rowsExpected(board: Board, path: string, {width, height}: ImageGrid): Board {
  const {boardimage, diagimage} = imageRows(board);
  if (/boardimage/i.test(basename(path))) return boardimage;
  return /diagimage/i.test(basename(path)) || Math.max(width, height) >= 2 * Math.min(width, height)
    ? diagimage
    : boardimage;
}

export function markImage(image: ImageGrid, expected: Board, palette: Palette): Mark {
  const fits = (rows: Board): boolean =>
    image.width === squareSide * rows[0].length && image.height === squareSide * rows.length;
  const wrongIn = (rows: Board): Cell[] =>
    rows.flatMap((values, row) =>
      values.flatMap((value, column) =>
        valuesOf(image.colours[row][column], palette).includes(value) ? [] : {row, column},
      ),
    );
  const shows = (rows: Board): boolean => fits(rows) && wrongIn(rows).length === 0;
  if (shows(expected)) return {problem: null, cells: [], reason: 'Right.'};

  const wrong = fits(expected) ? wrongIn(expected) : [];
  const onBoard = ({row, column}: Cell): Cell => ({row, column: expected[0].length === 1 ? row : column});
  const cells = wrong.map(onBoard);
  const [swapped, notInverted] = ['rows and columns are swapped', 'negative values do not have the inverse colour'];
  const mark = (problem: Mark['problem'], words: string): Mark => ({problem, cells, reason: `${capitalised(words)}.`});
  const turned = transposed(expected);
  if (shows(turned)) return mark('transposed', swapped);
  if (shows(withoutSigns(expected))) return mark('not-inverted', notInverted);
  if (shows(withoutSigns(turned))) return mark('transposed', `${swapped}, and ${notInverted}`);
  if (!fits(expected)) {
    const size = `${squareSide * expected[0].length}×${squareSide * expected.length}`;
    return mark('size', `it is ${image.width}×${image.height} pixels, not ${size}`);
  }
  const found = (colour: Colour): string =>
    listed(valuesOf(colour, palette), 'or') || `the unknown colour ${colourInWords(colour)}`;
  const named = wrong.slice(0, cellsNamed).map(({row, column}, index) => {
    const place = `row ${row}, column ${cells[index].column}`;
    return `${place} shows ${found(image.colours[row][column])}, not ${expected[row][column]}`;
  });
  const rest = wrong.length - named.length;
  return mark('cells', [...named, ...(rest > 0 ? [`and ${counted(rest, 'more cell')}`] : [])].join('; '));
}
