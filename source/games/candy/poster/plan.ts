import {clamp, range} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import {oddUpTo} from '../art/shapes.ts';

/** What can be chosen about a path that winds upwards in lanes, joined by half-circle bends. Lengths are in the poster's units. */
type Choice = {
  readonly lanes: number;
  /** From the middle of one lane to the middle of the next. */
  readonly pitch: number;
  /** The length of a square along a lane. */
  readonly stride: number;
  readonly squaresInBend: number;
};

export type Plan = Choice & {
  /** The width of the path. */
  readonly band: number;
  readonly squaresInLane: number;
  /** How many squares the first lane leaves out, to make room for the start. */
  readonly lead: number;
  readonly castleSize: number;
  /** Above the last lane. */
  readonly headroom: number;
  /** More than the room given, if the path is too long for it. */
  readonly height: number;
};

export const startWidth = 9;
export const narrowestBoard = 40;

const pitches = {tightest: 9, tall: 10, loosest: 26};
const strides = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const leastHeadroom = 3;
const largestCastle = 27;

function measureHeights({lanes, pitch}: Choice, room: Size): Pick<Plan, 'band' | 'headroom' | 'castleSize' | 'height'> {
  const band = pitch < 13 ? 4 : pitch < 20 ? 6 : 8;
  const pathHeight = (lanes - 1) * pitch + band;
  const spare = Math.max(leastHeadroom, room.height - pathHeight);
  // The last lane needs room for its pictures, as the others have; what is left over is shared above and below.
  const below = Math.max(Number(spare > 2 * leastHeadroom), Math.floor((spare - (pitch - band)) / 2));
  const headroom = spare - below;
  return {
    band,
    headroom,
    castleSize: oddUpTo(Math.min(headroom + pitch - 1, largestCastle)),
    height: pathHeight + spare,
  };
}

const widthOf = ({squaresInLane, stride, pitch, band}: Plan): number => squaresInLane * stride + pitch + band;

function tryPlan(squares: number, room: Size, choice: Choice): Plan | undefined {
  const {lanes, pitch, stride, squaresInBend} = choice;
  const heights = measureHeights(choice, room);
  // The start and the castle stand where a bend would, and take what more they need from their lanes.
  const squaresUnder = (width: number): number => Math.max(0, Math.ceil((width - (pitch + heights.band) / 2) / stride));
  const places = squares - (lanes - 1) * squaresInBend + squaresUnder(startWidth) + squaresUnder(heights.castleSize);
  const squaresInLane = Math.ceil(places / lanes);
  const unused = squaresInLane * lanes - places;
  const lead = squaresUnder(startWidth) + Math.min(Math.ceil(unused / 2), Math.floor(squaresInLane / 2));
  const inLastLane = squares + lead - (lanes - 1) * (squaresInLane + squaresInBend);
  const plan = {...choice, ...heights, squaresInLane, lead};
  const isSound = squaresInLane > lead && inLastLane > 0 && stride <= plan.band + 2;
  return isSound && widthOf(plan) <= room.width ? plan : undefined;
}

/** A bend's squares may be a little shorter than a lane's, but never too short for their letter. */
function choicesFor(lanes: number, pitch: number, stride: number): Choice[] {
  return [1, 0.8].map(squeeze => {
    const length = Math.max(stride * squeeze, stride > 3 ? 0 : 3.6);
    return {lanes, pitch, stride, squaresInBend: Math.ceil((Math.PI * pitch) / 2 / length)};
  });
}

/** Large, square squares on a path that fills the width, with space between lanes for pictures. */
function scoreOf(plan: Plan): number {
  const {band, stride, pitch, lanes, squaresInBend} = plan;
  const evenness = Math.min(1, (Math.PI * pitch) / 2 / squaresInBend / stride);
  return Math.min(band, stride) ** 1.5 * Math.sqrt((pitch - band) * lanes * pitch) * widthOf(plan) * evenness ** 0.25;
}

function plansThatFit(squares: number, room: Size): Plan[] {
  const heightToShare = room.height + 2;
  return range(Math.floor(heightToShare / pitches.tightest)).flatMap(index => {
    const lanes = index + 1;
    const pitch = clamp(
      Math.floor(heightToShare / lanes) - Number(room.height > 50),
      pitches.tightest,
      pitches.loosest,
    );
    const choices = strides.flatMap(stride => choicesFor(lanes, pitch, stride));
    return choices.flatMap(choice => tryPlan(squares, room, choice) ?? []);
  });
}

/** The fewest lanes that fit the width. A path may not end in a bend, so bends of several lengths are tried. */
function tallPlan(squares: number, width: number): Plan {
  for (let lanes = 1; lanes <= squares; lanes++) {
    const room = {width, height: lanes * pitches.tall + 2};
    const [plan] = [4, 5, 3, 2].flatMap(
      squaresInBend => tryPlan(squares, room, {lanes, pitch: pitches.tall, stride: 3, squaresInBend}) ?? [],
    );
    if (plan) return plan;
  }
  throw new RangeError(`No path of ${squares} squares fits a width of ${width}.`);
}

/** The best plan that fits the room, or else one of the right width that is taller. */
export function planFor(squares: number, room: Size): Plan {
  const [best] = plansThatFit(squares, room).sort((one, other) => scoreOf(other) - scoreOf(one));
  return best ?? tallPlan(squares, room.width);
}
