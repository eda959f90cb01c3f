import {clamp, range} from '../../../engine/lists.ts';
import {Picture} from '../../../graphics/picture.ts';
import {honeyPot, licorice, star} from '../art/figures.ts';
import {textWidth, writeText} from '../art/font.ts';
import {paintHills, paintLand} from '../art/land.ts';
import {type Figure, type OnText, Painter} from '../art/painter.ts';
import {daylight, lettersOf, paints, rainbowStripes} from '../art/palette.ts';
import {disc, grown, line, moved, type Point, shifted, stroke, towards} from '../art/shapes.ts';
import type {Layout} from '../rules/layout.ts';
import {castleOf, coloursOf, picturesOf, rainbow, squaresOf, start} from '../rules/squares.ts';
import {paintLandings, paintProps, paintScenery, paintSquares} from './painting.ts';
import {bridgeWidth, type Surroundings, surroundingsOf} from './surroundings.ts';
import {trackFor} from './track.ts';

// With its margins, the page has the shape of an A4 sheet.
const room = {width: 168, height: 102};
const margins = {side: 3, top: 14, bottom: 7};
const mostPixels = 12e6;
const ink = daylight.lettering;

const pictureSign: Figure = [[star(5, 5, 5), paints.pink]];
const bridgeSign: Figure = [1, 5].map(x => [line(1.5, x, 2, x + 3, 5, x, 8), paints.rose]);

function paintPath(painter: Painter, surroundings: Surroundings): void {
  const {segments} = surroundings.track;
  for (const {shape} of segments) painter.fill(shifted(grown(shape, 0.5), 0.15, 0.45), daylight.shadow);
  for (const {shape} of segments) painter.fill(grown(shape, 0.5), paints.white);
  paintSquares(painter, surroundings, 0.14);
}

function paintBridge(painter: Painter, points: readonly Point[], width: number): void {
  const spans = points.slice(1).map((to, index) => [points[index], to]);
  for (const span of spans) painter.fill(stroke(span, width), paints.brown);
  for (const span of spans) painter.fill(stroke(span, width - 0.6), paints.cream);
  for (const [from, to] of spans.filter((_, index) => index % 2 === 0)) {
    const ahead = towards(Math.atan2(to.y - from.y, to.x - from.x));
    const tail = (side: number): Point => moved(from, {x: -ahead.y, y: ahead.x}, side * width * 0.22);
    painter.fill(stroke([tail(-1), moved(from, ahead, width * 0.24), tail(1)], width * 0.11), paints.rose);
  }
}

/** A printed board needs each square's letter, as no setting can add it later. */
function markSquares(painter: Painter, {layout, track}: Surroundings): void {
  const letters = lettersOf(coloursOf(layout));
  const radius = 0.33 * Math.min(track.band, track.stride);
  squaresOf(layout).forEach(({name, isPicture, hazard}, square) => {
    const {centre} = track.segments[square];
    const {x, y} = centre;
    if (square === start) writeText(painter, centre, 'Start', {size: 1.6, colour: ink, align: 0.5, weight: 1.2});
    else if (isPicture && !hazard) {
      painter.fill(star(x, y, 1.35 * radius), paints.white);
      writeText(painter, centre, String(square), {size: 0.5 * radius, colour: ink, align: 0.5, weight: 1});
    } else if (name !== rainbow || hazard) {
      if (hazard) painter.fill(disc(x, y, radius), hazard === 'licorice' ? paints.black : paints.cocoa);
      const colour = !hazard && name === 'yellow' ? paints.brown : paints.white;
      const letter = letters.get(name) ?? '';
      writeText(painter, centre, letter, {size: 0.8 * radius, colour, align: 0.5, weight: 1.1});
    }
  });
}

function writeLabels(painter: Painter, {labels}: Surroundings): void {
  for (const {text, area} of labels) {
    const middle = {x: area.x + area.width / 2, y: area.y + area.height / 2};
    writeText(painter, middle, text, {size: 1.05, colour: ink, align: 0.5, weight: 1});
  }
}

function writeTitle(page: Painter, width: number, layout: Layout): void {
  const [title, size] = ['Candy Land', 6];
  const left = (width - textWidth(title, size)) / 2;
  // The title is a drawing, so it is painted even where other text is not.
  const logo = new Painter(page.picture, {...page.brush, onText: undefined});
  [...title].forEach((letter, index) => {
    const at = {x: left + textWidth(title.slice(0, index + 1), size), y: 6.6 + 0.35 * (-1) ** index};
    writeText(logo, at, letter, {size, colour: ink, align: 1, weight: 2});
    writeText(logo, at, letter, {size, colour: rainbowStripes[index % rainbowStripes.length], align: 1, weight: 1.4});
  });
  writeText(page, {x: width - margins.side, y: 11.5}, `${layout.name} board`, {size: 1.2, colour: ink, align: 1});
}

function writeKey(page: Painter, y: number, layout: Layout): void {
  const entries = [
    ...(picturesOf(layout).length > 0 ? [{figure: pictureSign, text: 'A picture card leads here'}] : []),
    ...(layout.shortcuts.length > 0 ? [{figure: bridgeSign, text: 'Land at a bridge to cross it'}] : []),
    ...(layout.loseTurn.length > 0 ? [{figure: licorice, text: 'Licorice: lose a turn'}] : []),
    ...(layout.stuck.length > 0 ? [{figure: honeyPot, text: 'Stuck until you draw its colour'}] : []),
  ];
  let x = margins.side;
  for (const {figure, text} of entries) {
    page.draw(figure, {x, y: y - 1.5, width: 3, height: 3});
    writeText(page, {x: x + 4.2, y}, text, {size: 1.2, colour: ink});
    x += textWidth(text, 1.2) + 10;
  }
}

/** The shorter side of a square, as a share of the poster's width. */
export function squareShare(layout: Layout): number {
  const {stride, band, width} = trackFor(castleOf(layout), room);
  return Math.min(stride, band) / (width + 2 * margins.side);
}

/** The board as a picture to print and play on. */
export function drawPoster(layout: Layout, onText?: OnText, pixelsPerUnit = 18): Picture {
  const track = trackFor(castleOf(layout), room);
  const [width, height] = [track.width + 2 * margins.side, track.height + margins.top + margins.bottom];
  const scale = clamp(Math.floor(Math.sqrt(mostPixels / (width * height))), 1, pixelsPerUnit);
  const surroundings = surroundingsOf(layout, track, scale);
  const page = new Painter(new Picture(width * scale, height * scale, paints.white), {scale, smooth: true, onText});
  const board = page.within({x: margins.side, y: margins.top});
  paintLand(board, track, daylight);
  const middles = range(track.lanes).map(lane => track.headroom + lane * track.pitch + track.band / 2);
  paintHills(board, {...track, middles}, daylight);
  paintScenery(board, surroundings, daylight);
  for (const points of surroundings.bridges) paintBridge(board, points, bridgeWidth(track));
  paintPath(board, surroundings);
  paintLandings(board, surroundings, paints.brown, 0.8);
  paintLandings(board, surroundings, paints.cream, 0.6);
  markSquares(board, surroundings);
  paintProps(board, surroundings);
  writeLabels(board, surroundings);
  writeTitle(page, width, layout);
  writeKey(page, height - margins.bottom / 2, layout);
  return page.picture;
}
