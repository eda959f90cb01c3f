import type {Point} from '../../../../engine/input.ts';
import type {Size} from '../../../../graphics/grid.ts';
import type {Theme} from '../../../../graphics/theme.ts';
import type {Cell} from '../../rules/board.ts';

/** Room for a row's number and its marks, and for the word "sum" below them. */
export const leftMargin = 4;

const tallestTile = 10;
const shortestTileForBigText = 7;

export type BoardLayout = Size & {
  readonly size: number;
  readonly tile: Size;
  /** The room for one sum. */
  readonly sum: Size;
  /** Whether lines separate the tiles, because the terminal has no shades of grey to do it. */
  readonly ruled: boolean;
  /** Whether the values and the sums are drawn in block digits. */
  readonly bigText: boolean;
};

function layoutWith(size: number, tileHeight: number, ruled: boolean): BoardLayout {
  const tile = {width: Math.max(5, 2 * tileHeight + 1), height: tileHeight};
  const bigText = !ruled && tileHeight >= shortestTileForBigText;
  const sum = bigText ? {width: 15, height: 4} : {width: 5, height: 1};
  // A tile of even height starts half a row down, which gives it a middle row for its number.
  const rows = size * tile.height + (tile.height % 2 === 0 ? 1 : 0);
  const width = leftMargin + size * tile.width + Number(ruled) + sum.width;
  return {size, tile, sum, ruled, bigText, width, height: 1 + rows + sum.height};
}

/** The largest tiles that fit. They are about twice as many columns as rows, so they look square. */
export function layOutBoard(size: number, room: Size, theme: Theme): BoardLayout {
  const ruled = !theme.halfBlocks || theme.depth === '16';
  for (let tileHeight = tallestTile; tileHeight > 1; tileHeight -= ruled ? 2 : 1) {
    const layout = layoutWith(size, tileHeight, ruled);
    // The smallest boards take a 3×3's tiles, and do not fill the window with one number.
    const {height} = layoutWith(Math.max(3, size), tileHeight, ruled);
    if (layout.width <= room.width && height <= room.height) return layout;
  }
  return smallestLayout(size);
}

export const smallestLayout = (size: number): BoardLayout => layoutWith(size, 1, false);

export function cellAt({tile, size}: BoardLayout, {x, y}: Point): Cell | undefined {
  const cell = {row: Math.floor((y - 1) / tile.height), column: Math.floor((x - leftMargin) / tile.width)};
  return Object.values(cell).every(index => index >= 0 && index < size) ? cell : undefined;
}
