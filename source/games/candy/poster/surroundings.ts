import {range} from '../../../engine/lists.ts';
import {Random} from '../../../engine/random.ts';
import {figureOf, honeyPot, licorice} from '../art/figures.ts';
import {castle, cottage} from '../art/landmarks.ts';
import {miniatureSize} from '../art/miniatures.ts';
import type {Figure} from '../art/painter.ts';
import {type Area, box, disc, oddUpTo, type Point} from '../art/shapes.ts';
import type {Layout} from '../rules/layout.ts';
import {picturesOf, squaresOf, start} from '../rules/squares.ts';
import {shortened, titleOf} from '../wording.ts';
import {bridgePoints} from './bridges.ts';
import {Ground} from './ground.ts';
import type {Track} from './track.ts';

export type Prop = {readonly figure: Figure; readonly area: Area};

export type Label = {readonly text: string; readonly area: Area};

/** Everything that stands beside the path of the printed board. */
export type Surroundings = {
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
  const {centre} = track.segments[square];
  for (let size = oddUpTo(largest); size >= miniatureSize; size -= 2) {
    const area = ground.claimNear({...centre, y: centre.y - 0.1}, size, size, (track.band + size) / 2 + 3);
    if (area) return area;
  }
  return undefined;
}

/** A name goes beside its figure, or failing that above or below it. */
function placeLabel(ground: Ground, text: string, {x, y, width, height}: Area): Label[] {
  const size = {width: text.length + 2, height: 2};
  const middle = 2 * Math.round((y + height / 2 - 1) / 2);
  const beside = [middle, middle - 2, middle + 2].flatMap(row => [
    {...size, x: x + width, y: row},
    {...size, x: x - size.width, y: row},
  ]);
  // A wider gap on the far side keeps a name from being taken for a neighbour's.
  const withGap = (spot: Area): Area => ({...spot, x: spot.x < x ? spot.x - 2 : spot.x, width: spot.width + 2});
  const stacked = [2 * Math.floor(y / 2) - 2, 2 * Math.ceil((y + height) / 2)].flatMap(row =>
    [Math.round(x + (width - size.width) / 2), x, x + width - size.width].map(left => ({...size, x: left, y: row})),
  );
  const area =
    beside.find(spot => ground.claim(withGap(spot))) ?? [...beside, ...stacked].find(spot => ground.claim(spot));
  return area ? [{text, area}] : [];
}

function findClearings(ground: Ground, track: Track): Area[] {
  const random = Random.seeded(track.segments.length);
  const size = track.pitch - track.band > 8 ? 7 : 5;
  return range(Math.floor((track.width * track.height) / 14)).flatMap(() => {
    const [x, y] = [random.below(track.width), random.below(track.height)];
    const isOpen = ground.claim({x: x - 3, y: y - 1, width: size + 6, height: size + 2});
    return isOpen ? [{x, y, width: size, height: size}] : [];
  });
}

type Landmark = {
  readonly square: number;
  readonly name: string;
  readonly largest: number;
  figure(size: number): Figure;
};

/** What stands beside the path, the most important first. */
function landmarksOf(layout: Layout, gap: number): Landmark[] {
  const pictures = picturesOf(layout).map(
    ({name, square}): Landmark => ({
      square,
      name: titleOf(name),
      largest: Math.min(gap, 11),
      figure: size => figureOf(layout, name, size),
    }),
  );
  // Between close lanes, a honey pot looks like a bridge, and more names are mistaken for one another.
  const isCramped = gap <= miniatureSize;
  const hazards = squaresOf(layout).flatMap(({hazard}, square): Landmark[] => {
    if (!hazard || (isCramped && hazard === 'stuck')) return [];
    const name = isCramped ? '' : titleOf(hazard);
    return [{square, name, largest: 5, figure: () => (hazard === 'licorice' ? licorice : honeyPot)}];
  });
  return [...pictures, ...hazards, {square: start, name: '', largest: Math.min(gap, 9), figure: () => cottage}];
}

/** `magnification` is how many pixels will be painted for each of the track's. */
export function surroundingsOf(layout: Layout, track: Track, magnification = 1): Surroundings {
  const ground = new Ground(track.width, track.height);
  const bridges = layout.shortcuts.map(shortcut => bridgePoints(track, shortcut));
  for (const {shape} of track.segments) ground.occupy(shape);
  for (const {x, y} of bridges.flat()) ground.occupy(disc(x, y, bridgeWidth(track) / 2));
  ground.occupy(box(track.castle.x, track.castle.y, track.castleSize, track.castleSize));

  const placed = landmarksOf(layout, track.pitch - track.band).flatMap(({square, name, largest, figure}) => {
    const area = placeBeside(ground, track, square, largest);
    return area ? [{figure: figure(area.width * magnification), area, name}] : [];
  });
  const labels = placed.flatMap(({name, area}) => (name ? placeLabel(ground, shortened(name, 16), area) : []));
  const props = [{figure: castle, area: track.castle}, ...placed];
  return {layout, track, bridges, props, labels, clearings: findClearings(ground, track)};
}
