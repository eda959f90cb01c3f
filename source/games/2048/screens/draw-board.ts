import {clamp, range} from '../../../engine/lists.ts';
import {bigTextHeight, bigTextWidth, drawBigText} from '../../../graphics/big-text.ts';
import {effect, Grid, type Size} from '../../../graphics/grid.ts';
import {Picture} from '../../../graphics/picture.ts';
import type {Theme} from '../../../graphics/theme.ts';
import type {Sprite} from './sprites.ts';
import {tileColour, trayColours} from './tile-colours.ts';

/** Enough for 131072. */
const longestLabel = 6;
const tallestPitch = 10;

/** `pitch` is in cells, from one tile to the next; `gap` is in pixels. */
type Layout = {readonly size: number; readonly pitch: Size; readonly gap: number};

function layOut(size: number, room: Size, {halfBlocks}: Theme): Layout {
  const layoutWith = (rows: number): Layout => {
    const gap = rows >= 4 || (!halfBlocks && rows >= 3) ? 2 : 1;
    return {size, gap, pitch: {width: Math.max(2 * rows, longestLabel + gap), height: rows}};
  };
  const fits = (layout: Layout): boolean => extent(layout).width <= room.width && extent(layout).height <= room.height;
  return (
    range(tallestPitch - 1)
      .map(step => layoutWith(tallestPitch - step))
      .find(fits) ?? layoutWith(2)
  );
}

const extent = ({size, pitch, gap}: Layout): Size => ({
  width: size * pitch.width + gap,
  // Tiles of an even height start half a row lower, so that their numbers have a middle row.
  height: size * pitch.height + (pitch.height % 2 === 0 ? 1 : 0),
});

export const narrowestBoard = (size: number): number => size * (longestLabel + 1) + 1;

function labelOf(value: number): string {
  const step = clamp(Math.floor(Math.log2(value) / 10), 0, 5);
  return String(value).length <= longestLabel ? String(value) : `${value / 1024 ** step}${' KMGTP'[step]}`;
}

/** A sprite's first column and row. It moves by whole rows, since its number must. */
const cornerOf = ({column, row}: Sprite, {pitch, gap}: Layout): [x: number, y: number] => [
  Math.round(column * pitch.width) + gap,
  Math.round(row * pitch.height),
];

const hollows = (size: number): Sprite[] =>
  range(size * size).map(cell => ({value: 0, column: cell % size, row: Math.floor(cell / size), swell: 0}));

function writeLabel(grid: Grid, sprite: Sprite, layout: Layout, theme: Theme, effects: number): void {
  const [x, y] = cornerOf(sprite, layout);
  const background = tileColour(sprite.value, theme);
  // Among 16 colours, bold would turn black text grey.
  const style = {background, colour: theme.textOn(background), effects: theme.depth === '16' ? effect.none : effects};
  const label = labelOf(sprite.value);
  const width = layout.pitch.width - layout.gap;
  grid.write(x + Math.ceil((width - label.length) / 2), y + Math.floor(layout.pitch.height / 2), label, style);
}

function paintTiles(grid: Grid, sprites: readonly Sprite[], layout: Layout, theme: Theme): void {
  const {pitch, gap} = layout;
  const {tray, hollow} = trayColours(theme);
  const picture = new Picture(grid.width, 2 * grid.height, tray);
  const [width, height] = [pitch.width - gap, 2 * pitch.height - gap];
  const drop = pitch.height % 2 === 0 ? gap : 1;
  const isBig = ({value}: Sprite): boolean => height >= 14 && bigTextWidth(String(value)) < width;
  for (const sprite of [...hollows(layout.size), ...sprites]) {
    const [x, y] = cornerOf(sprite, layout);
    const swell = gap === 1 ? Math.max(0, sprite.swell) : sprite.swell;
    const colour = sprite.value === 0 ? hollow : tileColour(sprite.value, theme);
    picture.fill(x - swell, 2 * y + drop - swell, width + 2 * swell, height + 2 * swell, colour);
    if (sprite.value === 0 || !isBig(sprite)) continue;
    const text = String(sprite.value);
    const [left, top] = [(width - bigTextWidth(text)) / 2, (height - bigTextHeight) / 2].map(Math.ceil);
    drawBigText(picture, x + left, 2 * y + drop + top, text, theme.textOn(colour));
  }
  grid.drawPicture(0, 0, picture);
  for (const sprite of sprites) if (!isBig(sprite)) writeLabel(grid, sprite, layout, theme, effect.bold);
}

/** Without half blocks, each cell is a box and a tile fills it; where there is no room for boxes, a tile is a bar. */
function outlineTiles(grid: Grid, sprites: readonly Sprite[], layout: Layout, theme: Theme): void {
  const {pitch, gap} = layout;
  const middle = Math.floor(pitch.height / 2);
  const width = pitch.width - gap;
  const reach = Math.floor((pitch.height - 1) / 2);
  const effects = theme.depth === 'none' ? effect.inverse | effect.bold : effect.bold;
  for (const hollow of hollows(layout.size)) {
    const [x, y] = cornerOf(hollow, layout);
    if (reach > 0) grid.outline(x - 1, y + middle - reach, width + 2, 2 * reach + 1, theme.tones.muted);
    else grid.set(x + Math.floor(width / 2), y + middle, '·', theme.tones.muted);
  }
  for (const sprite of sprites) {
    const [x, y] = cornerOf(sprite, layout);
    const swell = reach > 0 ? Math.max(0, sprite.swell) : 0;
    const inner = Math.max(0, reach - 1);
    const style = {background: tileColour(sprite.value, theme), effects};
    grid.fill(x - swell, y + middle - inner, width + 2 * swell, 2 * inner + 1, style);
    writeLabel(grid, sprite, layout, theme, effects);
  }
}

export function drawBoard(size: number, sprites: readonly Sprite[], room: Size, theme: Theme): Grid {
  const layout = layOut(size, room, theme);
  const {width, height} = extent(layout);
  const grid = new Grid(width, height);
  (theme.halfBlocks ? paintTiles : outlineTiles)(grid, sprites, layout, theme);
  return grid;
}
