import {range} from '../../../core/lists.ts';
import {Random} from '../../../core/random.ts';
import type {Layout} from '../layout.ts';
import {asciiName, shortened, titleOf} from '../names.ts';
import {squaresOf, start} from '../squares.ts';
import {bridgePoints} from './bridges.ts';
import type {Figure} from './canvas.ts';
import {figureOf, honeyPot, licorice} from './figures.ts';
import {Ground} from './ground.ts';
import {castle, cottage} from './landmarks.ts';
import {miniatureSize} from './miniatures.ts';
import {oddUpTo} from './plan.ts';
import {type Area, box, disc, type Point} from './shapes.ts';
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

/** The largest figure that finds room beside a square. */
function placeBeside(ground: Ground, track: Track, square: number, largest: number): Area | undefined {
  const {centre} = track.tiles[square];
  for (let size = oddUpTo(largest); size >= miniatureSize; size -= 2) {
    const area = ground.claimNear({...centre, y: centre.y - 0.1}, size, size, (track.band + size) / 2 + 3);
    if (area) return area;
  }
  return undefined;
}

/** A name goes beside its figure, with a wider gap on its far side so that it is not taken for a neighbour's. */
function placeLabel(ground: Ground, text: string, beside: Area): Label[] {
  const [width, farGap] = [text.length + 2, 2];
  // Even rows are whole terminal cells.
  const middle = 2 * Math.round((beside.y + beside.height / 2 - 1) / 2);
  const area = [middle, middle - 2, middle + 2]
    .flatMap(y => [beside.x + beside.width, beside.x - width].map(x => ({x, y, width, height: 2})))
    .find(spot => ground.claim({...spot, x: spot.x < beside.x ? spot.x - farGap : spot.x, width: width + farGap}));
  return area ? [{text, area}] : [];
}

function findClearings(ground: Ground, track: Track): Area[] {
  const random = Random.seeded(track.tiles.length);
  const size = track.pitch - track.band > 8 ? 7 : 5;
  return range(Math.floor((track.width * track.height) / 14)).flatMap(() => {
    const [x, y] = [random.below(track.width), random.below(track.height)];
    const isOpen = ground.claim({x: x - 3, y: y - 1, width: size + 6, height: size + 2});
    return isOpen ? [{x, y, width: size, height: size}] : [];
  });
}

type Exhibit = {readonly square: number; readonly name: string; readonly largest: number; figure(size: number): Figure};

/** What stands beside the path, the most important first. */
function exhibitsOf(layout: Layout, gap: number): Exhibit[] {
  const squares = squaresOf(layout);
  const pictures = squares.flatMap(({name, isPicture}, square): Exhibit[] =>
    isPicture ? [{square, name: titleOf(name), largest: Math.min(gap, 11), figure: size => figureOf(name, size)}] : [],
  );
  const hazards = squares.flatMap(({hazard}, square): Exhibit[] => {
    if (!hazard) return [];
    // Between close lanes, more names would only be mistaken for one another.
    const name = gap > miniatureSize ? titleOf(hazard) : '';
    return [{square, name, largest: 5, figure: () => (hazard === 'licorice' ? licorice : honeyPot)}];
  });
  return [...pictures, ...hazards, {square: start, name: '', largest: Math.min(gap, 9), figure: () => cottage}];
}

/** `magnification` is how many pixels will be painted for each of the track's. */
export function sceneOf(layout: Layout, track: Track, magnification = 1): Scene {
  const ground = new Ground(track.width, track.height);
  const bridges = layout.shortcuts.map(shortcut => bridgePoints(track, shortcut));
  for (const {shape} of track.tiles) ground.occupy(shape);
  for (const {x, y} of bridges.flat()) ground.occupy(disc(x, y, bridgeWidth(track) / 2));
  ground.occupy(box(track.castle.x, track.castle.y, track.castleSize, track.castleSize));

  const placed = exhibitsOf(layout, track.pitch - track.band).flatMap(({square, name, largest, figure}) => {
    const area = placeBeside(ground, track, square, largest);
    return area ? [{figure: figure(area.width * magnification), area, name}] : [];
  });
  const labels = placed.flatMap(({name, area}) =>
    name ? placeLabel(ground, shortened(asciiName(name), 16), area) : [],
  );
  const props = [{figure: castle, area: track.castle}, ...placed];
  return {layout, track, bridges, props, labels, clearings: findClearings(ground, track)};
}
