import {bigTextHeight, bigTextWidth, drawBigText} from '../../../../graphics/big-text.ts';
import type {Colour} from '../../../../graphics/colour.ts';
import {Grid, type Size} from '../../../../graphics/grid.ts';
import {Picture} from '../../../../graphics/picture.ts';

/** A number in block digits, centred on a background. */
export function drawBlockDigits(text: string, {width, height}: Size, colour: Colour, background: Colour): Grid {
  const picture = new Picture(width, 2 * height, background);
  const [x, y] = [(width - bigTextWidth(text)) / 2, height - bigTextHeight / 2].map(Math.floor);
  drawBigText(picture, x, y, text, colour);
  const grid = new Grid(width, height);
  grid.drawPicture(0, 0, picture);
  return grid;
}
