import {range} from '../../../engine/lists.ts';
import {capitalised} from '../../../engine/words.ts';
import {noColour} from '../../../graphics/colour.ts';
import {Grid, type Size} from '../../../graphics/grid.ts';
import {Picture} from '../../../graphics/picture.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {asciiName, cardName, shortened} from '../names.ts';
import type {Card} from '../rules/cards.ts';
import {Canvas} from './canvas.ts';
import {figureOf} from './figures.ts';
import {boldUnlessGreyed, dusk, fitTo, paintOf, paints} from './palette.ts';
import {box, oddUpTo} from './shapes.ts';
import {symbols} from './symbols.ts';

function captionOf(card: Card | undefined, width: number): string {
  const name = card ? capitalised(asciiName(cardName(card))) : 'Candy Land';
  return shortened(
    card?.kind === 'double' && width < 'Double orange'.length ? name.replace('Double', 'Two') : name,
    width,
  );
}

/** A centred row of blocks, one for a single and two for a double, each as wide as fits up to `widest`. */
function blocksOn(card: Card, widest: number, width: number): {lefts: number[]; side: number} {
  const count = card.kind === 'double' ? 2 : 1;
  const gap = 2 - (width % 2);
  const side = Math.min(widest, Math.floor((width - 2 - gap) / 2));
  const first = Math.floor((width - count * (side + gap) + gap) / 2);
  return {lefts: range(count).map(index => first + index * (side + gap)), side};
}

function paintBack({picture, brush}: Canvas): void {
  picture.pixels.forEach((colour, pixel) => {
    const diagonal = (pixel % picture.width) + Math.floor(pixel / picture.width);
    if (colour !== noColour && diagonal % 6 < 3) picture.pixels[pixel] = brush.fit(paints.red);
  });
}

/** Paints in the `height` pixels above the caption. */
function paintFace(canvas: Canvas, card: Card, height: number): void {
  const {width} = canvas.picture;
  if (card.kind === 'picture') {
    const size = oddUpTo(Math.min(height - Number(height > 6), width - 2));
    canvas.draw(
      figureOf(
        {name: '', squares: [card.name], shortcuts: [], loseTurn: [], stuck: [], deck: {singles: {}, doubles: {}}},
        card.name,
        size,
      ),
      {
        x: Math.floor((width - size) / 2),
        y: height - size,
        width: size,
        height: size,
      },
    );
    return;
  }
  const {lefts, side} = blocksOn(card, Math.min(height - 2, Math.ceil(width / 3)), width);
  for (const left of lefts) {
    canvas.fill(box(left, Math.ceil((height - side) / 2), side, side), paintOf(card.name));
  }
}

/** The pictures are drawn for the board's dark sky, where their white parts show. */
function paintSky(canvas: Canvas, height: number, theme: Theme): void {
  const border = Number(height > 8);
  const panel = box(1, border, canvas.picture.width - 2, height - border);
  canvas.fill(panel, theme.depth === '16' ? paints.black : dusk.sky);
}

function paintCard(card: Card | undefined, {width, height}: Size, theme: Theme): Grid {
  const canvas = new Canvas(new Picture(width, 2 * height), {fit: fitTo(theme)});
  const captionRow = card ? height - (height > 5 ? 2 : 1) : Math.floor(height / 2);
  canvas.fill(box(0, 0, width, 2 * height, 2), paints.cream);
  if (card?.kind === 'picture') paintSky(canvas, 2 * captionRow, theme);
  if (card) paintFace(canvas, card, 2 * captionRow);
  else paintBack(canvas);
  const grid = new Grid(width, height);
  grid.drawPicture(0, 0, canvas.picture);
  const background = canvas.brush.fit(paints.cream);
  const style = {background, colour: theme.textOn(background), effects: boldUnlessGreyed(theme)};
  grid.fill(1, captionRow, width - 2, 1, style);
  grid.writeCentred(0, captionRow, width, captionOf(card, width), style);
  return grid;
}

function sketchCard(card: Card | undefined, {width, height}: Size, theme: Theme): Grid {
  const grid = new Grid(width, height);
  grid.outline(0, 0, width, height);
  const rows = Math.max(1, height - 3);
  if (!card) grid.fill(1, 1, width - 2, rows, theme.tones.muted, '╱');
  else if (card.kind === 'picture')
    grid.writeCentred(0, Math.ceil(rows / 2), width, `${symbols.picture} `.repeat(3).trim());
  else {
    const {lefts, side} = blocksOn(card, 2 * rows + 1, width - 2);
    const background = fitTo(theme)(paintOf(card.name));
    const style = {background, colour: theme.textOn(background)};
    const initial = asciiName(card.name).charAt(0).toUpperCase() || '?';
    for (const left of lefts) grid.fill(left + 1, 1, side, rows, style, initial);
  }
  grid.writeCentred(0, height - 2, width, captionOf(card, width - 2), theme.tones.strong);
  return grid;
}

/** A card shown large, with its name; face down when there is none. */
export const drawCard = (card: Card | undefined, size: Size, theme: Theme): Grid =>
  (theme.halfBlocks ? paintCard : sketchCard)(card, size, theme);
