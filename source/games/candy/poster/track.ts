import {range} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import {type Area, box, moved, type Point, type Shape, towards, wedge} from '../art/shapes.ts';
import {narrowestBoard, type Plan, planFor, startWidth} from './plan.ts';

export type Segment = {
  readonly shape: Shape;
  readonly centre: Point;
  /** In a bend, the direction of its middle. */
  readonly inwards?: Point;
};

/** Where everything lies on the board, in the poster's units. */
export type Track = Plan & {
  readonly width: number;
  /** By square; the start comes first. */
  readonly segments: readonly Segment[];
  readonly castle: Area;
};

const straightSegment = (left: number, middle: number, length: number, band: number): Segment => ({
  shape: box(left, middle - band / 2, length, band),
  centre: {x: left + length / 2, y: middle},
});

function bendSegments({pitch, band, squaresInBend}: Plan, centre: Point, onRight: boolean): Segment[] {
  const sweep = Math.PI / squaresInBend;
  return range(squaresInBend).map(index => {
    const angle = Math.PI / 2 + (onRight ? -1 : 1) * (index + 0.5) * sweep;
    return {
      shape: wedge(centre, pitch / 2, band, angle, sweep),
      centre: moved(centre, towards(angle), pitch / 2),
      inwards: towards(angle + Math.PI),
    };
  });
}

export function trackFor(squares: number, room: Size): Track {
  const width = Math.max(narrowestBoard, room.width);
  const plan = planFor(squares, {width, height: room.height});
  const {lanes, pitch, band, stride, squaresInLane, lead, castleSize, headroom} = plan;
  const left = Math.floor((width - squaresInLane * stride) / 2);
  const middleOf = (lane: number): number => headroom + band / 2 + (lanes - 1 - lane) * pitch;

  const path = range(lanes).flatMap(lane => {
    const rightwards = lane % 2 === 0;
    const straight = range(squaresInLane).map(index =>
      straightSegment(left + index * stride, middleOf(lane), stride, band),
    );
    const bendCentre = {x: left + (rightwards ? squaresInLane * stride : 0), y: middleOf(lane) - pitch / 2};
    return [...(rightwards ? straight : straight.reverse()), ...bendSegments(plan, bendCentre, rightwards)];
  });
  const startSegment = straightSegment(left + lead * stride - startWidth, middleOf(0), startWidth, band);
  const segments = [startSegment, ...path.slice(lead, lead + squares)];

  const gate = segments[squares].shape.bounds;
  const x = lanes % 2 === 1 ? gate.x + stride : gate.x - castleSize;
  const y = Math.max(0, gate.y + band - castleSize);
  return {...plan, width, segments, castle: {x, y, width: castleSize, height: castleSize}};
}
