import {bigTextHeight, bigTextWidth, drawBigText} from '../../../../graphics/big-text.ts';
import {black, type Colour, white} from '../../../../graphics/colour.ts';
import {Grid, type Size, type Style} from '../../../../graphics/grid.ts';
import {Picture} from '../../../../graphics/picture.ts';

function pictureOf(text: string, {width, height}: Size, colour: Colour, background: Colour): Picture {
  const picture = new Picture(width, 2 * height, background);
  const [x, y] = [(width - bigTextWidth(text)) / 2, height - bigTextHeight / 2].map(Math.floor);
  drawBigText(picture, x, y, text, colour);
  return picture;
}

/** A number in block digits, centred on a background. */
export function drawBlockDigits(text: string, size: Size, colour: Colour, background: Colour): Grid {
  const grid = new Grid(size.width, size.height);
  grid.drawPicture(0, 0, pictureOf(text, size, colour, background));
  return grid;
}

/** The same as text in one style, so that it can take the terminal's own colours. */
export function drawBlockText(text: string, size: Size, style: Style): Grid {
  const picture = pictureOf(text, size, white, black);
  const grid = new Grid(size.width, size.height);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const [upper, lower] = [0, 1].map(half => Number(picture.at(x, 2 * y + half) === white));
      grid.set(x, y, ' ▄▀█'[2 * upper + lower], style);
    }
  }
  return grid;
}
