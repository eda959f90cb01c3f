import type {Size} from '../../../core/grid.ts';
import {clamp, range} from '../../../core/lists.ts';

/** The measurements, in pixels, of a path that winds upwards in lanes joined by half-circle bends. */
export type Plan = {
  readonly lanes: number;
  /** From the middle of one lane to the middle of the next. */
  readonly pitch: number;
  /** The width of the path. */
  readonly band: number;
  /** The length of a square along the path. */
  readonly stride: number;
  readonly squaresInBend: number;
  readonly squaresInLane: number;
  /** How many squares the first lane leaves out, to make room for the start. */
  readonly lead: number;
  readonly startWidth: number;
  readonly castleSize: number;
  /** Above the last lane. */
  readonly headroom: number;
  /** More than the room given, where the board has to scroll. */
  readonly height: number;
};

const [tightestPitch, loosestPitch, shortestStride] = [9, 26, 2];
const startWidth = 9;

function tryPlan(squares: number, room: Size, lanes: number, stride: number): Plan | undefined {
  const pitch = clamp(Math.floor((room.height + 2) / lanes) - Number(room.height > 50), tightestPitch, loosestPitch);
  const band = pitch < 13 ? 4 : pitch < 20 ? 6 : 8;
  const pathHeight = (lanes - 1) * pitch + band;
  const spare = Math.max(3, room.height - pathHeight);
  const headroom = spare - clamp(Math.floor((spare - (pitch - band)) / 2), Number(spare > 6), spare);
  const castleSize = (Math.min(headroom + pitch - 1, 27) - 1) | 1;
  const overhang = (pitch + band) / 2;
  const roomFor = (width: number): number => Math.max(0, Math.ceil((width - overhang) / stride));
  const squaresInBend = Math.max(2, Math.round((Math.PI * pitch) / 2 / Math.max(stride, 3.5)));
  const places = squares - (lanes - 1) * squaresInBend + roomFor(startWidth) + roomFor(castleSize);
  const squaresInLane = Math.ceil(places / lanes);
  const lead = roomFor(startWidth) + Math.floor((squaresInLane * lanes - places) / 2);
  const lastLane = squares - (lanes - 1) * (squaresInLane + squaresInBend) + (lanes > 1 ? lead : 0);
  const fits = squaresInLane * stride + 2 * overhang <= room.width && stride <= band + 2;
  if (!fits || squaresInLane <= lead || lastLane < 1) return undefined;
  const height = pathHeight + spare;
  return {lanes, pitch, band, stride, squaresInBend, squaresInLane, lead, startWidth, castleSize, headroom, height};
}

/** Large, square squares on a path that fills the width, with space between lanes for pictures. */
function appeal({band, stride, pitch, squaresInLane}: Plan): number {
  return Math.min(band, stride) ** 1.5 * (pitch - band) * (squaresInLane * stride + pitch + band);
}

const narrowestRoom = 40;

/** The best plan that fits, or else one of the right width that has to scroll. */
export function planFor(squares: number, size: Size): Plan {
  const room = {width: Math.max(narrowestRoom, size.width), height: size.height};
  const mostLanes = Math.floor((room.height + 2) / tightestPitch);
  const fitting = range(mostLanes)
    .flatMap(lane => range(9).map(extra => tryPlan(squares, room, lane + 1, shortestStride + extra)))
    .filter(plan => plan !== undefined);
  if (fitting.length > 0) return fitting.reduce((best, plan) => (appeal(plan) > appeal(best) ? plan : best));
  return scrollingPlan(squares, room.width);
}

function scrollingPlan(squares: number, width: number): Plan {
  for (let lanes = 1; ; lanes++) {
    const room = {width, height: lanes * (tightestPitch + 2)};
    const plan = tryPlan(squares, room, lanes, 3) ?? (lanes > squares ? tryPlan(squares, room, 1, 2) : undefined);
    if (plan) return plan;
  }
}
