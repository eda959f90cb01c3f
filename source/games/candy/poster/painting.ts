import {type Colour, mix} from '../../../graphics/colour.ts';
import {landAt} from '../art/land.ts';
import {cloud, fir, tree} from '../art/landmarks.ts';
import type {Painter} from '../art/painter.ts';
import {paintOfSquare, paints, rainbowStripes, type Scenery} from '../art/palette.ts';
import {box, disc, grown, overlap, type Shape} from '../art/shapes.ts';
import {rainbow, squaresOf} from '../rules/squares.ts';
import {bridgeWidth, type Surroundings} from './surroundings.ts';

/** Trees and clouds are faint, so that nobody takes one for a picture. */
export function paintScenery(painter: Painter, {clearings, track}: Surroundings, scenery: Scenery): void {
  clearings.forEach((area, index) => {
    const land = landAt(scenery, area.y / track.height);
    const faint = (colour: Colour): Colour => mix(land, colour, scenery.boldness);
    const plants = [tree(faint(paints.pink), faint(paints.cream)), fir(faint(paints.green), faint(paints.brown))];
    const inSky = area.y + area.height <= track.headroom;
    painter.draw(inSky ? cloud(faint(paints.white)) : plants[index % plants.length], area);
  });
}

/** A bridge passes under any lane in its way, and steps up onto the two squares that it joins. */
export function paintLandings(painter: Painter, {bridges, track}: Surroundings, colour: Colour, share = 1): void {
  for (const {x, y} of bridges.flatMap(points => [points[0], points[points.length - 1]])) {
    painter.fill(disc(x, y, (share * bridgeWidth(track)) / 2), colour);
  }
}

function paintRainbow(painter: Painter, shape: Shape, middle: number, band: number): void {
  const {x, width} = shape.bounds;
  rainbowStripes.forEach((colour, stripe) => {
    const top = middle - band / 2 + (stripe * band) / rainbowStripes.length;
    painter.fill(overlap(shape, box(x, top, width, 2 * band)), colour);
  });
}

/** `inset` leaves a gap round each square. */
export function paintSquares(painter: Painter, {layout, track}: Surroundings, inset: number): void {
  squaresOf(layout).forEach((square, number) => {
    const {shape, centre} = track.segments[number];
    const face = grown(shape, -inset);
    painter.fill(face, paintOfSquare(square, number));
    if (square.name === rainbow) paintRainbow(painter, face, centre.y, track.band);
  });
}

export function paintProps(painter: Painter, {props}: Surroundings): void {
  for (const {figure, area} of props) painter.draw(figure, area);
}
