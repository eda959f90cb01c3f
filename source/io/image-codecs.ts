import jpeg from 'jpeg-js';
import {PNG} from 'pngjs';
import type {Picture} from '../graphics/picture.ts';

// Anything less smears the edges between flat squares.
const jpegQuality = 100;

export function makeJpeg(picture: Picture): Uint8Array {
  return jpeg.encode({width: picture.width, height: picture.height, data: picture.toRgba()}, jpegQuality).data;
}

export function makePng(picture: Picture): Uint8Array {
  const png = new PNG({width: picture.width, height: picture.height});
  png.data.set(picture.toRgba());
  return PNG.sync.write(png);
}
