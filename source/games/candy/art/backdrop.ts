import {noColour} from '../../../graphics/colour.ts';
import {effect, Grid} from '../../../graphics/grid.ts';
import {Picture} from '../../../graphics/picture.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {asciiName} from '../names.ts';
import {rainbow, squaresOf, start} from '../rules/squares.ts';
import {Canvas} from './canvas.ts';
import {
  paintBridges,
  paintHills,
  paintLand,
  paintLandings,
  paintOfSquare,
  paintProps,
  paintScenery,
  paintShadow,
  paintSquares,
} from './painting.ts';
import {boldUnlessGreyed, daylight, dusk, fitTo, paints, type Scenery} from './palette.ts';
import type {Scene} from './scene.ts';
import {cellAt, cellsOf, markingsOf} from './symbols.ts';

function sceneryFor({lightBackground, depth}: Theme): Scenery {
  const scenery = lightBackground ? daylight : dusk;
  // 256 colours would break a gradient into stripes, and turn faint tints grey.
  const flat = lightBackground ? 0xafd7ff : 0x00005f;
  return depth === 'true' ? scenery : {...scenery, sky: flat, ground: flat, boldness: 0.65};
}

function paintScene(scene: Scene, theme: Theme): Picture {
  const {width, height, band} = scene.track;
  const canvas = new Canvas(new Picture(width, height + (height % 2)), {fit: fitTo(theme)});
  if (theme.depth !== '16') {
    const scenery = sceneryFor(theme);
    paintLand(canvas, {x: 0, y: 0, width, height: canvas.picture.height}, scenery);
    if (theme.depth === 'true') paintHills(canvas, scene, scenery);
    paintScenery(canvas, scene, scenery);
    if (band > 4) paintShadow(canvas, scene, scenery.shadow, 1);
  }
  paintBridges(canvas, scene);
  paintSquares(canvas, scene, 0);
  paintLandings(canvas, scene, paints.cream);
  paintProps(canvas, scene);
  return canvas.picture;
}

function markSquares(grid: Grid, {layout, track}: Scene, theme: Theme): void {
  const fit = fitTo(theme);
  const markings = markingsOf(layout);
  // Orange and yellow are near twins among 16 colours.
  const lettered = theme.marks || theme.depth === '16';
  squaresOf(layout).forEach((square, number) => {
    const background = fit(paintOfSquare(square, number));
    const style = {background, colour: theme.textOn(background)};
    const {letter, symbol} = markings[number];
    const [middle, spare] = cellsOf(track, number);
    if (number === start) grid.write(middle.x - 2, middle.y, 'START', {...style, effects: boldUnlessGreyed(theme)});
    const showsLetter = lettered && letter !== undefined && (theme.marks || square.name !== rainbow);
    if (showsLetter) grid.set(middle.x, middle.y, letter, style);
    if (!symbol) return;
    const {x, y} = showsLetter ? spare : middle;
    const warning = {background: fit(paints.black), colour: fit(paints.white), effects: effect.bold};
    grid.set(x, y, symbol, square.hazard ? warning : style);
  });
}

/** The board without its pawns, in half blocks. */
export function paintBackdrop(scene: Scene, theme: Theme): Grid {
  const picture = paintScene(scene, theme);
  const grid = new Grid(picture.width, picture.height / 2);
  grid.drawPicture(0, 0, picture);
  markSquares(grid, scene, theme);
  const colour = theme.depth === '16' ? noColour : theme.fit(sceneryFor(theme).lettering);
  for (const {text, area} of scene.labels) grid.write(area.x + 1, cellAt(area).y, asciiName(text), {colour});
  return grid;
}
