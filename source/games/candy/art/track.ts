import {range} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import {narrowestBoard, type Plan, planFor, startWidth} from './plan.ts';
import {type Area, box, moved, type Point, type Shape, towards, wedge} from './shapes.ts';

export type Tile = {
  readonly shape: Shape;
  readonly centre: Point;
  /** In a bend, the direction of its middle. */
  readonly inwards?: Point;
};

/** Where everything lies on the board, in pixels: one across a cell, and two down. */
export type Track = Plan & {
  readonly width: number;
  /** By square; the start comes first. */
  readonly tiles: readonly Tile[];
  readonly castle: Area;
};

const straightTile = (left: number, middle: number, length: number, band: number): Tile => ({
  shape: box(left, middle - band / 2, length, band),
  centre: {x: left + length / 2, y: middle},
});

function bendTiles({pitch, band, squaresInBend}: Plan, centre: Point, onRight: boolean): Tile[] {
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
      straightTile(left + index * stride, middleOf(lane), stride, band),
    );
    const bendCentre = {x: left + (rightwards ? squaresInLane * stride : 0), y: middleOf(lane) - pitch / 2};
    return [...(rightwards ? straight : straight.reverse()), ...bendTiles(plan, bendCentre, rightwards)];
  });
  const startTile = straightTile(left + lead * stride - startWidth, middleOf(0), startWidth, band);
  const tiles = [startTile, ...path.slice(lead, lead + squares)];

  const gate = tiles[squares].shape.bounds;
  const x = lanes % 2 === 1 ? gate.x + stride : gate.x - castleSize;
  const y = Math.max(0, gate.y + band - castleSize);
  return {...plan, width, tiles, castle: {x, y, width: castleSize, height: castleSize}};
}
