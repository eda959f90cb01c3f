import {luminance, noColour} from './colour.ts';
import {Grid} from './grid.ts';
import type {Picture} from './picture.ts';
import type {Theme} from './theme.ts';

const shades = {unicode: '·░▒▓█', ascii: '.:+*#'};

/** A picture as cells, two pixels to each. With no colour, shading stands in. */
export function pictureGrid(picture: Picture, theme: Theme): Grid {
  const grid = new Grid(picture.width, Math.ceil(picture.height / 2));
  if (theme.depth !== 'none') {
    grid.drawPicture(0, 0, picture);
    return grid;
  }
  const ramp = theme.unicode ? shades.unicode : shades.ascii;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const colour = picture.at(x, 2 * y);
      if (colour !== noColour) grid.set(x, y, ramp[Math.min(4, Math.floor(5 * Math.sqrt(luminance(colour))))]);
    }
  }
  return grid;
}
