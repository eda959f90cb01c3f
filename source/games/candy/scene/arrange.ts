import {clamp, range, sum} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {type Area, oddUpTo} from '../art/shapes.ts';
import type {Layout} from '../rules/layout.ts';
import {castleOf} from '../rules/squares.ts';
import {type Bridge, type Routing, routeBridges} from './bridges.ts';
import {type Caption, captionText} from './captions.ts';
import {castleWidths, laneHeights, type Measures, measuresFor, scrollingMeasures} from './measures.ts';
import {type Bounds, type Scale, type Tile, tilesAt, wind} from './path.ts';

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

const narrowestBoard = 40;

/** How far to search for clear bridges. With many bridges, a long search would keep the first frame waiting. */
const effortFor = ({shortcuts}: Layout): {measures: number; bounds: number; sidestepBounds: number} =>
  shortcuts.length > 3 ? {measures: 2, bounds: 1, sidestepBounds: 0} : {measures: 8, bounds: 24, sidestepBounds: 4};

export function captionArea({face}: Tile, caption: Caption): Area {
  const width = captionText(caption).length;
  return {x: face.x + Math.floor((face.width - width) / 2), y: face.y, width, height: 1};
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

const byCost = (one: Routing, other: Routing): number => one.cost - other.cost;

/** The best way to lay out a board with these measures, if there is any. */
function bestWith(layout: Layout, measures: Measures, room: Size): (Arrangement & Routing) | undefined {
  const effort = effortFor(layout);
  const direct = boundsThatFit(measures, room.width)
    .slice(0, effort.bounds)
    .map(bounds => ({bounds, ...arrangeWithin(layout, measures, bounds, room)}))
    .sort(byCost);
  // Sidesteps are slow to search, and taller lanes can make way for a bridge by lowering their pictures instead.
  if (direct[0]?.isClear || measures.scale.laneHeight > laneHeights.least + 1) return direct[0];
  const retried = direct
    .slice(0, effort.sidestepBounds)
    .map(({bounds}) => arrangeWithin(layout, measures, bounds, room, 3));
  return [...direct, ...retried].sort(byCost)[0];
}

/** Lays a board out with the largest squares that fit. One that cannot fit gets as many lanes as it needs. */
export function arrange(layout: Layout, available: Size, theme: Theme): Arrangement {
  const room = {...available, width: Math.max(narrowestBoard, available.width)};
  const obstructed: (Arrangement & Routing)[] = [];
  for (const measures of measuresFor(layout, room, theme)) {
    const best = bestWith(layout, measures, room);
    if (best?.isClear) return best;
    if (best && obstructed.push(best) === effortFor(layout).measures) break;
  }
  // Smaller squares are worth having only if their bridges are much clearer.
  if (obstructed.length > 0) return obstructed.reduce((best, other) => (other.cost < best.cost / 2 ? other : best));
  const measures = scrollingMeasures(layout, theme);
  const margin = measures.scale.bendWidth;
  const bounds = {left: margin, right: room.width - margin, first: margin};
  return arrangeWithin(layout, {...measures, lanes: lanesNeeded(widthsOf(measures), bounds)}, bounds, room);
}
