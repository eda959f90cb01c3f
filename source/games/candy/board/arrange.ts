import {clamp, range, sum} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {heightShare} from '../art/canvas.ts';
import {figureOn} from '../art/figures.ts';
import {type Area, oddUpTo} from '../art/shapes.ts';
import type {Layout} from '../rules/layout.ts';
import {castleOf, squaresOf, start} from '../rules/squares.ts';
import {type Bridge, type Routing, routeBridges} from './bridges.ts';
import {type Caption, captionsOf, captionText} from './captions.ts';
import {type Bounds, faceRows, type Scale, type SquareSize, standingRows, type Tile, tilesAt, wind} from './path.ts';

/** Where everything lies on a board of one size, in cells. It is taller than its room if it has to scroll. */
export type Arrangement = Size & {
  readonly scale: Scale;
  /** By square; the start comes first. */
  readonly tiles: readonly Tile[];
  readonly captions: readonly Caption[];
  /** In the order of the layout's shortcuts. */
  readonly bridges: readonly Bridge[];
  readonly castle: Area;
};

type LanePlan = {readonly squareWidth: number; readonly laneHeight: number; readonly lanes: number};

/** The sizes of a board's parts, before they are laid out. */
type Measures = {
  readonly scale: Scale;
  readonly lanes: number;
  readonly captions: readonly Caption[];
  readonly sizes: readonly SquareSize[];
  readonly castleWidth: number;
};

type Detail = {
  readonly hazardPictures: boolean;
  readonly bends: boolean;
  readonly longestName: number;
  /** Whether pictures between a shortcut's ends leave the top row of their lane free for its bridge. */
  readonly lowPictures?: boolean;
};

/** From most to least. The last few are only for the smallest squares, since they cost legibility. */
const details: readonly Detail[] = [
  {hazardPictures: true, bends: true, longestName: 14},
  {hazardPictures: false, bends: true, longestName: 14},
  {hazardPictures: false, bends: false, longestName: 14},
  {hazardPictures: false, bends: false, longestName: 9},
  {hazardPictures: false, bends: false, longestName: 7},
  {hazardPictures: false, bends: false, longestName: 6},
  {hazardPictures: false, bends: false, longestName: 5},
];

const narrowestBoard = 40;
const laneHeights = {least: 4, most: 10};
const widestSquare = 7;
const mostWaysTried = 24;
const mostMeasuresTried = 8;
/** With more bridges than this, searching hard for the best routes would keep the first frame waiting. */
const manyBridges = 8;
const castleWidths = {least: 7, most: 27};

/** The rows above the top lane, into which the castle rises. */
const skyRows = (room: Size): number => (room.height < 30 ? 1 : 5);

export function captionArea({face}: Tile, caption: Caption): Area {
  const width = captionText(caption).length;
  return {x: face.x + Math.floor((face.width - width) / 2), y: face.y, width, height: 1};
}

function measure(layout: Layout, theme: Theme, {squareWidth, laneHeight, lanes}: LanePlan, detail: Detail): Measures {
  const captions = captionsOf(layout, theme, detail.longestName);
  const isRoomy = squareWidth > 2;
  const sizes = squaresOf(layout).map(({isPicture, hazard}, square): SquareSize => {
    const textWidth = captionText(captions[square]).length;
    // Four pawns stand side by side on the start.
    if (square === start)
      return {width: 4 * Math.min(oddUpTo(squareWidth) + Number(!isRoomy), 5), pictureWidth: 0, pictureRows: 0};
    const isUnderBridge = layout.shortcuts.some(({from, to}) => (square - from) * (square - to) <= 0);
    const rows = standingRows(laneHeight) - (detail.lowPictures && isUnderBridge ? 1 : 0);
    const pictureSize = Math.min(2 * rows - 1, 11);
    const figureWidth = isPicture ? pictureSize : hazard && detail.hazardPictures ? 5 : 0;
    const pictureWidth = figureWidth && figureWidth + Number(isPicture && squareWidth > 5);
    const pictureRows =
      figureWidth && Math.ceil((figureWidth * heightShare(figureOn(layout, square, figureWidth))) / 2);
    return {
      pictureRows,
      width: Math.max(squareWidth + pictureWidth, textWidth + Number(isPicture && isRoomy)),
      pictureWidth,
    };
  });
  const castleWidth = squareWidth > 3 ? 2 * laneHeight + 3 : castleWidths.least + 2 * Number(isRoomy);
  const bendWidth = detail.bends ? 2 * faceRows(laneHeight) : 0;
  return {scale: {squareWidth, laneHeight, bendWidth}, lanes, captions, sizes, castleWidth};
}

/** The castle is laid out as one more square. */
const widthsOf = ({sizes, castleWidth}: Measures): number[] => {
  const widths = sizes.map(({width}) => width);
  return widths.with(-1, widths[widths.length - 1] + castleWidth);
};

const lanesNeeded = (widths: readonly number[], bounds: Bounds): number =>
  wind(widths, bounds)[widths.length - 1].lane + 1;

/** Ways to wind the path in its lanes. */
function boundsThatFit(measures: Measures, width: number): Bounds[] {
  const widths = widthsOf(measures);
  const total = sum(widths);
  const margins = 2 * measures.scale.bendWidth;
  const spare = Math.floor(width - margins - total / measures.lanes);
  return range(clamp(spare + 1, 0, 16))
    .flatMap(step => {
      const inset = margins + spare - step;
      const [left, right] = [Math.floor(inset / 2), width - Math.ceil(inset / 2)];
      return [-2, 0, 3, 6, 10].map(lead => ({left, right, first: Math.max(0, left + lead)}));
    })
    .filter(bounds => lanesNeeded(widths, bounds) === measures.lanes);
}

function arrangeWithin(
  layout: Layout,
  measures: Measures,
  bounds: Bounds,
  room: Size,
  mostSidestep = 0,
): Arrangement & Routing {
  const {scale, lanes, captions, sizes, castleWidth} = measures;
  const pathHeight = lanes * scale.laneHeight;
  const height = Math.max(room.height, pathHeight + 1);
  const bottom = height - Math.floor((height - pathHeight) / (height - pathHeight > 8 ? 3 : 4));
  const positions = wind(widthsOf(measures), bounds);
  const last = positions[castleOf(layout)];
  const leftwards = last.lane % 2 === 1;
  const tiles = tilesAt(positions.with(-1, {...last, x: last.x + (leftwards ? castleWidth : 0)}), sizes, scale, bottom);

  const gate = tiles[castleOf(layout)].face;
  const foot = gate.y + gate.height;
  const columns = leftwards ? gate.x : room.width - gate.x - gate.width;
  const side = oddUpTo(clamp(Math.min(columns, 2 * foot), castleWidths.least, castleWidths.most));
  const rows = Math.ceil(side / 2);
  const castle = {x: leftwards ? gate.x - side : gate.x + gate.width, y: foot - rows, width: side, height: rows};

  const size = {width: room.width, height};
  const reserved = [...tiles.map((tile, square) => captionArea(tile, captions[square])), castle];
  const routing = routeBridges(layout.shortcuts, tiles, reserved, size, mostSidestep);
  // A picture at a turn crowds the path, and a lane that stops short of the edge looks ragged.
  const awkwardness = tiles
    .filter(({climb}) => climb)
    .map(({face, picture, rightwards}) => picture.width + (rightwards ? room.width - face.x - face.width : face.x));
  return {...size, scale, tiles, captions, castle, ...routing, cost: routing.cost + 2 * sum(awkwardness)};
}

/** Every plan that the room's height allows, those with the largest squares first. */
function lanePlansFor(room: Size): LanePlan[] {
  const rows = room.height - skyRows(room);
  const plans = range(Math.floor(rows / laneHeights.least)).flatMap(index => {
    const laneHeight = Math.min(laneHeights.most, Math.floor(rows / (index + 1)));
    const widths = range(Math.min(widestSquare, laneHeight - 1) - 1).map(extra => 2 + extra);
    return widths.map(squareWidth => ({squareWidth, laneHeight, lanes: index + 1}));
  });
  return plans.sort(
    (one, other) => other.squareWidth * other.laneHeight - one.squareWidth * one.laneHeight || one.lanes - other.lanes,
  );
}

const byCost = (one: Routing, other: Routing): number => one.cost - other.cost;

/** The best way to lay out each set of measures that fits the room, from the largest squares and the most detail down. */
function* arrangementsThatFit(layout: Layout, room: Size, theme: Theme): Generator<Arrangement & Routing> {
  for (const plan of lanePlansFor(room)) {
    if (plan.squareWidth * castleOf(layout) > plan.lanes * room.width) continue;
    const allowed = details.slice(0, plan.squareWidth > 3 ? 2 : plan.squareWidth > 2 ? 3 : undefined);
    const lowered =
      plan.laneHeight > laneHeights.least ? allowed.map(detail => ({...detail, lowPictures: true})) : [];
    for (const detail of [...allowed, ...lowered]) {
      const measures = measure(layout, theme, plan, detail);
      const ways = boundsThatFit(measures, room.width).slice(0, layout.shortcuts.length > manyBridges ? 1 : mostWaysTried);
      const direct = ways.map(bounds => ({bounds, ...arrangeWithin(layout, measures, bounds, room)})).sort(byCost);
      // Sidesteps are slow to search, so they are tried only when no direct route is clear.
      const retried = direct[0]?.isClear || layout.shortcuts.length > manyBridges ? [] : direct.slice(0, 4);
      const withSidesteps = retried.map(({bounds}) => arrangeWithin(layout, measures, bounds, room, 3));
      yield* [...direct, ...withSidesteps].sort(byCost).slice(0, 1);
    }
  }
}

/** Lays a board out with the largest squares that fit. One that cannot fit gets as many lanes as it needs. */
export function arrange(layout: Layout, available: Size, theme: Theme): Arrangement {
  const room = {...available, width: Math.max(narrowestBoard, available.width)};
  const obstructed: (Arrangement & Routing)[] = [];
  for (const arrangement of arrangementsThatFit(layout, room, theme)) {
    if (arrangement.isClear) return arrangement;
    if (obstructed.push(arrangement) === mostMeasuresTried) break;
  }
  if (obstructed.length > 0) return obstructed.reduce((best, other) => (other.cost < best.cost / 2 ? other : best));
  const measures = measure(layout, theme, {squareWidth: 3, laneHeight: laneHeights.least, lanes: 0}, details[0]);
  const margin = measures.scale.bendWidth;
  const bounds = {left: margin, right: room.width - margin, first: margin};
  return arrangeWithin(layout, {...measures, lanes: lanesNeeded(widthsOf(measures), bounds)}, bounds, room);
}
