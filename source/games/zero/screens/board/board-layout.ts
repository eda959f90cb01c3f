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
  /** The room for what a line's open cells need. It is none unless those are shown. */
  readonly need: Size;
  /** Whether lines separate the tiles, because the terminal has no shades of grey to do it. */
  readonly ruled: boolean;
  /** Whether the tiles start half a row down, which gives a tile of even height a middle row for its number. */
  readonly offset: boolean;
  /** Whether the values and the sums are drawn in block digits. */
  readonly bigText: boolean;
};

type Shape = {readonly tile: Size; readonly ruled?: boolean; readonly offset?: boolean};

function layoutWith(size: number, withNeeds: boolean, {tile, ruled = false, offset = false}: Shape): BoardLayout {
  const bigText = !ruled && tile.height >= shortestTileForBigText;
  const sum = bigText && !withNeeds ? {width: 15, height: 4} : {width: withNeeds ? 4 : 5, height: 1};
  const need = withNeeds ? {width: 5, height: 1} : {width: 0, height: 0};
  const width = leftMargin + size * tile.width + Number(ruled) + need.width + sum.width;
  const height = 1 + size * tile.height + Number(offset) + need.height + sum.height;
  return {size, tile, sum, need, ruled, offset, bigText, width, height};
}

const smallestShape: Shape = {tile: {width: 4, height: 1}};

/** The largest first. Tiles are about twice as many columns as rows, so that they look square. */
function* shapesFor(theme: Theme): Generator<Shape> {
  const ruled = !theme.halfBlocks || theme.depth === '16';
  for (let height = tallestTile; height > 1; height -= ruled ? 2 : 1) {
    yield {tile: {width: 2 * height + 1, height}, ruled, offset: height % 2 === 0};
  }
  yield {tile: {width: 5, height: 2}};
  if (!ruled) yield {tile: {width: 4, height: 2}, offset: true};
  yield {tile: {width: 4, height: 2}};
  yield {tile: {width: 5, height: 1}};
}

/** The largest tiles that fit. Any but the smallest leave `spare` columns of the room free. */
export function layOutBoard(size: number, room: Size, theme: Theme, withNeeds = false, spare = 0): BoardLayout {
  for (const shape of shapesFor(theme)) {
    const layout = layoutWith(size, withNeeds, shape);
    // The smallest boards take a 3×3's tiles, and do not fill the window with one number.
    const {height} = layoutWith(Math.max(3, size), withNeeds, shape);
    if (layout.width + (shape.tile.height > 2 ? spare : 0) <= room.width && height <= room.height) return layout;
  }
  return smallestLayout(size, withNeeds);
}

export const smallestLayout = (size: number, withNeeds = false): BoardLayout =>
  layoutWith(size, withNeeds, smallestShape);

export function cellAt({tile, size}: BoardLayout, {x, y}: Point): Cell | undefined {
  const cell = {row: Math.floor((y - 1) / tile.height), column: Math.floor((x - leftMargin) / tile.width)};
  return Object.values(cell).every(index => index >= 0 && index < size) ? cell : undefined;
}
