import {range} from '../../../core/lists.ts';
import {Random} from '../../../core/random.ts';
import type {Layout} from '../layout.ts';
import {asciiName, shortened, titleOf} from '../names.ts';
import {squaresOf} from '../squares.ts';
import {bridgePoints} from './bridges.ts';
import type {Figure} from './canvas.ts';
import {figureOf, licorice, puddle} from './figures.ts';
import {Ground} from './ground.ts';
import {castle, cottage} from './landmarks.ts';
import {type Area, box, disc, grown, type Point} from './shapes.ts';
import type {Track} from './track.ts';

export type Prop = {readonly figure: Figure; readonly area: Area};

export type Label = {readonly text: string; readonly area: Area};

/** A board's furniture, placed once for both the terminal and the printed page. */
export type Scene = {
  readonly layout: Layout;
  readonly track: Track;
  readonly bridges: readonly (readonly Point[])[];
  readonly props: readonly Prop[];
  readonly labels: readonly Label[];
  /** Open ground for trees and clouds. */
  readonly clearings: readonly Area[];
};

export const bridgeWidth = (track: Track): number => track.band / 2;

/** The largest figure that finds room beside a square. Odd sizes have a middle column, which keeps a figure even. */
function placeBeside(ground: Ground, track: Track, square: number, largest: number): Area | undefined {
  const {centre} = track.tiles[square];
  for (let size = (largest - 1) | 1; size >= 3; size -= 2) {
    const area = ground.claimNear({...centre, y: centre.y - 0.1}, size, size, (track.band + size) / 2 + 1.5);
    if (area) return area;
  }
  return undefined;
}

function placeLabel(ground: Ground, text: string, beside: Area): Label[] {
  const width = text.length + 2;
  // Even rows are whole terminal cells.
  const middle = 2 * Math.round((beside.y + beside.height / 2 - 1) / 2);
  const area = [middle, middle - 2, middle + 2]
    .flatMap(y => [beside.x + beside.width, beside.x - width].map(x => ({x, y, width, height: 2})))
    .find(spot => ground.claim(spot));
  return area ? [{text, area}] : [];
}

function findClearings(ground: Ground, track: Track): Area[] {
  const random = Random.seeded(track.tiles.length);
  const largest = Math.min(track.pitch - track.band - 2, 9);
  return range(Math.floor((track.width * track.height) / 14)).flatMap(() => {
    const size = (largest - 1 - random.below(3)) | 1;
    const [x, y] = [random.below(track.width), random.below(track.height)];
    return ground.claim({x: x - 3, y: y - 1, width: size + 6, height: size + 2})
      ? [{x, y, width: size, height: size}]
      : [];
  });
}

export function sceneOf(layout: Layout, track: Track): Scene {
  const ground = new Ground(track.width, track.height);
  const bridges = layout.shortcuts.map(shortcut => bridgePoints(track, shortcut));
  for (const {shape} of track.tiles) ground.occupy(shape);
  for (const {x, y} of bridges.flat()) ground.occupy(disc(x, y, bridgeWidth(track) / 2));
  ground.occupy(grown(box(track.castle.x, track.castle.y, track.castleSize, track.castleSize), 0.4));

  const gap = track.pitch - track.band;
  const squares = squaresOf(layout).map((square, number) => ({...square, number}));
  const wanted = [
    ...squares
      .filter(({isPicture}) => isPicture)
      .map(({number, name}) => ({number, figure: figureOf(name), size: Math.min(gap, 11), name: titleOf(name)})),
    ...squares
      .filter(({hazard}) => hazard)
      .map(({number, hazard}) =>
        hazard === 'licorice'
          ? {number, figure: licorice, size: Math.min(gap, 5), name: 'Lose a turn'}
          : {number, figure: puddle, size: Math.min(gap, 7), name: 'Stuck'},
      ),
    {number: 0, figure: cottage, size: Math.min(gap, 9), name: ''},
  ];
  const placed = wanted.flatMap(({number, figure, size, name}) => {
    const area = placeBeside(ground, track, number, size);
    return area ? [{figure, area, name}] : [];
  });
  const labels = placed.flatMap(({name, area}) =>
    name ? placeLabel(ground, shortened(asciiName(name), 16), area) : [],
  );
  const props = [{figure: castle, area: track.castle}, ...placed];
  return {layout, track, bridges, props, labels, clearings: findClearings(ground, track)};
}
