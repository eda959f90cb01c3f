import {range} from '../../../engine/lists.ts';
import {type Colour, mix} from '../../../graphics/colour.ts';
import {rainbow, type Square, squaresOf, start} from '../rules/squares.ts';
import type {Canvas} from './canvas.ts';
import {cloud, fir, tree} from './landmarks.ts';
import {paintOf, paints, rainbowStripes, type Scenery} from './palette.ts';
import {bridgeWidth, type Scene} from './scene.ts';
import {type Area, box, disc, grown, overlap, type Shape} from './shapes.ts';

export const landAt = ({sky, ground}: Scenery, share: number): Colour => mix(sky, ground, share);

export function paintLand(canvas: Canvas, area: Area, scenery: Scenery): void {
  // Two pixels a band, so that a terminal cell of open ground is one colour and can hold text.
  for (const band of range(Math.ceil(area.height / 2))) {
    const height = Math.min(3, area.height - 2 * band);
    canvas.fill(box(area.x, area.y + 2 * band, area.width, height), landAt(scenery, (2 * band) / area.height));
  }
}

/** A range of hills rises behind each lane. */
export function paintHills(canvas: Canvas, {track}: Scene, scenery: Scenery): void {
  const {width, height, lanes, pitch, band, headroom} = track;
  const radius = 2 * pitch;
  for (const lane of range(lanes)) {
    const foot = headroom + lane * pitch + band / 2;
    const colour = mix(landAt(scenery, foot / height), scenery.hill, 0.2 + (0.25 * lane) / lanes);
    const land = box(0, 0, width, foot + 1);
    canvas.fill(box(0, foot, width, height - foot), colour);
    for (const hill of range(Math.ceil(width / radius) + 1)) {
      const rise = (pitch - band) * (0.4 + 0.25 * Math.sin(2.4 * hill + lane));
      const mound = disc((hill + (lane % 2) / 2) * 1.4 * radius, foot - band / 2 - rise + radius, radius);
      canvas.fill(overlap(mound, land), colour);
    }
  }
}

/** Trees and clouds are faint, so that nobody takes one for a picture. */
export function paintScenery(canvas: Canvas, {clearings, track}: Scene, scenery: Scenery): void {
  clearings.forEach((area, index) => {
    const land = landAt(scenery, area.y / track.height);
    const faint = (colour: Colour): Colour => mix(land, colour, scenery.boldness);
    const plants = [tree(faint(paints.pink), faint(paints.cream)), fir(faint(paints.green), faint(paints.brown))];
    const inSky = area.y + area.height <= track.headroom;
    canvas.draw(inSky ? cloud(faint(paints.white)) : plants[index % plants.length], area);
  });
}

/** A bridge passes under any lane in its way, and steps up onto the two squares that it joins. */
export function paintLandings(canvas: Canvas, {bridges, track}: Scene, colour: Colour, share = 1): void {
  for (const {x, y} of bridges.flatMap(points => [points[0], points[points.length - 1]])) {
    canvas.fill(disc(x, y, (share * bridgeWidth(track)) / 2), colour);
  }
}

export function paintOfSquare({name, isPicture}: Square, number: number): Colour {
  if (number === start) return paints.cream;
  if (name === rainbow) return paints.white;
  return isPicture ? paints.pink : paintOf(name);
}

function paintRainbow(canvas: Canvas, shape: Shape, middle: number, band: number): void {
  const {x, width} = shape.bounds;
  rainbowStripes.forEach((colour, stripe) => {
    const top = middle - band / 2 + (stripe * band) / rainbowStripes.length;
    canvas.fill(overlap(shape, box(x, top, width, 2 * band)), colour);
  });
}

/** `inset` leaves a gap round each square. */
export function paintSquares(canvas: Canvas, {layout, track}: Scene, inset: number): void {
  squaresOf(layout).forEach((square, number) => {
    const {shape, centre} = track.tiles[number];
    const face = grown(shape, -inset);
    canvas.fill(face, paintOfSquare(square, number));
    if (square.name === rainbow) paintRainbow(canvas, face, centre.y, track.band);
  });
}

export function paintProps(canvas: Canvas, {props}: Scene): void {
  for (const {figure, area} of props) canvas.draw(figure, area);
}
