import {range} from '../../../engine/lists.ts';
import {bigTextHeight, bigTextWidth, drawBigText} from '../../../graphics/big-text.ts';
import {type Colour, indexed, noColour} from '../../../graphics/colour.ts';
import {effect, Grid, type Style} from '../../../graphics/grid.ts';
import {Picture} from '../../../graphics/picture.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {type Board, type Cell, columnSums, rowSums} from '../rules/board.ts';
import {colourOf, type Palette} from '../rules/palette.ts';
import {type BoardLayout, centreOf, margins} from './board-layout.ts';

export type BoardScene = {
  readonly board: Board;
  readonly palette: Palette;
  readonly cursor?: Cell;
  /** Shown in the cursor's cell in place of its value; the sums through it stand out. */
  readonly typed?: string;
  readonly hinted?: boolean;
  /** Holds a tile's colour back, while light spreads along its line. */
  readonly stillDark?: (cell: Cell) => boolean;
};

// Palette entries at every depth: their escape codes are short, and each cursor move sends one.
const neutrals = {dark: [indexed(236), indexed(238)], light: [indexed(254), indexed(252)]};
const hintColour = 0xffd75f;
const shortestTileForBigText = 7;

export const isLit = (board: Board, {row, column}: Cell): boolean =>
  rowSums(board)[row] === 0 || columnSums(board)[column] === 0;

const cellsOf = (size: number): Cell[] => range(size).flatMap(row => range(size).map(column => ({row, column})));

function tileColours({board, palette, stillDark}: BoardScene, {ruled}: BoardLayout, theme: Theme): Colour[][] {
  const [rows, columns] = [rowSums(board), columnSums(board)];
  const greys = theme.lightBackground ? neutrals.light : neutrals.dark;
  const shaded = !ruled && (theme.depth === 'true' || theme.depth === '256');
  return board.map((values, row) =>
    values.map((value, column) => {
      if ((rows[row] === 0 || columns[column] === 0) && !stillDark?.({row, column}))
        return theme.fit(colourOf(palette, value));
      return shaded ? greys[(row + column) % 2] : noColour;
    }),
  );
}

function drawRuledTiles(grid: Grid, {size, tile}: BoardLayout, colours: Colour[][], theme: Theme): void {
  for (let line = 0; line <= size; line++) {
    const [left, middle, right] = line === 0 ? '╭┬╮' : line === size ? '╰┴╯' : '├┼┤';
    const across =
      left +
      range(size)
        .map(() => '─'.repeat(tile.width - 1))
        .join(middle) +
      right;
    grid.write(margins.left, 1 + line * tile.height, across, theme.tones.muted);
  }
  for (const {row, column} of cellsOf(size)) {
    const [x, y] = [margins.left + column * tile.width, 2 + row * tile.height];
    for (const edge of [x, x + tile.width]) grid.fill(edge, y, 1, tile.height - 1, theme.tones.muted, '│');
    grid.fill(x + 1, y, tile.width - 1, tile.height - 1, {background: colours[row][column]});
  }
}

const usesBigText = ({ruled, tile}: BoardLayout): boolean => !ruled && tile.height >= shortestTileForBigText;

function drawSolidTiles(grid: Grid, scene: BoardScene, layout: BoardLayout, colours: Colour[][], theme: Theme): void {
  const {size, tile} = layout;
  const picture = new Picture(size * tile.width, 2 * (layout.height - 2));
  for (const {row, column} of cellsOf(size)) {
    const [x, y] = [column * tile.width, 2 * row * tile.height + (tile.height % 2 === 0 ? 1 : 0)];
    picture.fill(x, y, tile.width, 2 * tile.height, colours[row][column]);
    if (!usesBigText(layout)) continue;
    const text = textOf(scene, {row, column}).replace('+', '');
    const [left, top] = [(tile.width - bigTextWidth(text)) / 2, tile.height - bigTextHeight / 2].map(Math.floor);
    drawBigText(picture, x + left, y + top, text, theme.textOn(colours[row][column]));
  }
  grid.drawPicture(margins.left, 1, picture);
}

function textOf({board, cursor, typed}: BoardScene, {row, column}: Cell): string {
  return typed !== undefined && cursor?.row === row && cursor.column === column ? typed : String(board[row][column]);
}

function drawCursor(
  grid: Grid,
  scene: BoardScene,
  cursor: Cell,
  layout: BoardLayout,
  under: Colour,
  theme: Theme,
): void {
  const {x, y} = centreOf(layout, cursor);
  const {tile, ruled} = layout;
  const background = theme.fit(scene.hinted ? hintColour : ruled ? noColour : theme.textOn(under));
  const bar: Style =
    background === noColour
      ? {background, effects: effect.inverse | effect.bold}
      : {background, colour: theme.textOn(background)};
  const around: Style = {colour: theme.textOn(under), effects: effect.bold};
  const [across, down] = [Math.floor(tile.width / 2) - 1, Math.floor((tile.height - 1) / 2)];
  if (usesBigText(layout)) {
    grid.outline(x - across, y - down, 2 * across + 1, 2 * down + 1, around);
    grid.write(x - across, y, '[', bar);
    grid.write(x + across, y, ']', bar);
    return;
  }
  const text = textOf(scene, cursor).padStart(2);
  grid.write(x - 2, y, `[${text.padEnd(ruled && tile.height === 2 ? 2 : 3)}]`, bar);
}

function drawLabelsAndSums(grid: Grid, {board, cursor, typed}: BoardScene, layout: BoardLayout, theme: Theme): void {
  const {tones} = theme;
  const zero: Style = {...tones.good, effects: effect.bold};
  const styleOf = (total: number, previewed: boolean): Style =>
    total === 0 ? zero : previewed ? {...tones.accent, effects: effect.bold} : tones.plain;
  const marked = (total: number): string => `${String(total).padStart(3)}${total === 0 ? ' ✓' : ''}`;
  const previewed = typed === undefined ? undefined : cursor;
  rowSums(board).forEach((total, row) => {
    const {y} = centreOf(layout, {row, column: 0});
    grid.write(0, y, String(row), total === 0 ? zero : tones.muted);
    grid.write(layout.width - margins.right + 1, y, marked(total), styleOf(total, previewed?.row === row));
  });
  columnSums(board).forEach((total, column) => {
    const {x} = centreOf(layout, {row: 0, column});
    grid.write(x, 0, String(column), total === 0 ? zero : tones.muted);
    grid.write(x - 2, layout.height - 1, marked(total), styleOf(total, previewed?.column === column));
  });
}

/** The tiles, with row and column numbers before them and the sums after. */
export function drawBoard(scene: BoardScene, layout: BoardLayout, theme: Theme): Grid {
  const grid = new Grid(layout.width, layout.height);
  const colours = tileColours(scene, layout, theme);
  if (layout.ruled) drawRuledTiles(grid, layout, colours, theme);
  else drawSolidTiles(grid, scene, layout, colours, theme);
  for (const cell of usesBigText(layout) ? [] : cellsOf(layout.size)) {
    const {x, y} = centreOf(layout, cell);
    const effects = theme.depth === 'none' && isLit(scene.board, cell) ? effect.bold : effect.none;
    const text = textOf(scene, cell);
    grid.write(x + 1 - text.length, y, text, {colour: theme.textOn(colours[cell.row][cell.column]), effects});
  }
  const {cursor} = scene;
  if (cursor) drawCursor(grid, scene, cursor, layout, colours[cursor.row][cursor.column], theme);
  drawLabelsAndSums(grid, scene, layout, theme);
  return grid;
}
