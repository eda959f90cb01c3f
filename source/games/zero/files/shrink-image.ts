import {clamp, range, sum} from '../../../engine/lists.ts';
import {black, type Colour, channels, mix, rgb, white} from '../../../graphics/colour.ts';
import type {Pixels} from '../../../io/image-reader.ts';
import {levelsApart} from './board-image.ts';

type Area = {readonly x: number; readonly y: number; readonly width: number; readonly height: number};

/** An area is judged by this many points along each side. */
const samplesAcross = 12;

/** Colours this few levels apart are one colour, which a JPG has blurred. */
const noise = 20;

/** Transparent points show the background. A point outside the image takes the nearest pixel. */
function samplesIn({width, height, data}: Pixels, area: Area, background: Colour): Colour[] {
  const steps = (start: number, length: number): number[] =>
    range(samplesAcross).map(step => Math.floor(start + ((step + 0.5) * length) / samplesAcross));
  return steps(area.y, area.height).flatMap(y =>
    steps(area.x, area.width).map(x => {
      const at = 4 * (clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1));
      return mix(background, rgb(data[at], data[at + 1], data[at + 2]), data[at + 3] / 255);
    }),
  );
}

function meanOf(colours: readonly Colour[]): Colour {
  const [red, green, blue] = range(3).map(channel => sum(colours.map(colour => channels(colour)[channel])));
  return rgb(Math.round(red / colours.length), Math.round(green / colours.length), Math.round(blue / colours.length));
}

/** The largest group of like colours. */
const commonest = (colours: readonly Colour[]): Colour[] =>
  [...new Set(colours)]
    .map(colour => colours.filter(other => levelsApart(colour, other) <= noise))
    .reduce((best, group) => (group.length > best.length ? group : best), []);

/** In an area of one or two flat colours the larger wins, so that a drawing keeps its colours. Finer detail blends. */
function colourOfArea(image: Pixels, area: Area, background: Colour): Colour {
  const samples = samplesIn(image, area, background);
  const first = commonest(samples);
  const second = commonest(samples.filter(colour => !first.includes(colour)));
  return meanOf(first.length + second.length >= 0.8 * samples.length ? first : samples);
}

/** The colour at the middle of each square of a grid. A JPG's squares are blurred along their edges. */
export function squareColours(image: Pixels, columns: number, rows: number): Colour[][] {
  const [width, height] = [image.width / columns, image.height / rows];
  const middleOf = (row: number, column: number): Area => ({
    x: (column + 0.25) * width,
    y: (row + 0.25) * height,
    width: width / 2,
    height: height / 2,
  });
  const colourAt = (row: number, column: number): Colour =>
    meanOf(commonest(samplesIn(image, middleOf(row, column), white)));
  return range(rows).map(row => range(columns).map(column => colourAt(row, column)));
}

/** What shows through transparent parts: white, unless more of the drawing would be lost on it than on black. */
function backgroundFor(image: Pixels): Colour {
  const samples = samplesIn(image, {...image, x: 0, y: 0}, 0x808080);
  const lostOn = (background: Colour): number => samples.filter(colour => levelsApart(colour, background) < 64).length;
  return lostOn(white) > lostOn(black) ? black : white;
}

/** The colour round the image's edge, if it has one as an icon does. */
function marginOf(image: Pixels, background: Colour): Colour | undefined {
  const {width, height} = image;
  const edges = [
    ...[0, height - 1].map(y => ({x: 0, y, width, height: 1})),
    ...[0, width - 1].map(x => ({x, y: 0, width: 1, height})),
  ].flatMap(edge => samplesIn(image, edge, background));
  const group = commonest(edges);
  return 3 * group.length >= 2 * edges.length ? meanOf(group) : undefined;
}

/** An image that is not square is widened with the colour of its margin. One with no margin is cut to its middle. */
export function shrinkImage(image: Pixels, size: number): Colour[][] {
  const background = backgroundFor(image);
  const margin = marginOf(image, background);
  const side = Math[margin === undefined ? 'min' : 'max'](image.width, image.height) / size;
  // An image that is a whole number of squares across stays on the grid, so that pixel art is not blurred.
  const startOf = (length: number): number => {
    const spare = length / side - size;
    return side * (Number.isInteger(spare) ? Math.trunc(spare / 2) : spare / 2);
  };
  const [left, top] = [startOf(image.width), startOf(image.height)];
  const colourAt = (x: number, y: number): Colour => {
    const isOutside = x + side / 2 < 0 || y + side / 2 < 0 || x + side / 2 > image.width || y + side / 2 > image.height;
    return isOutside ? (margin ?? background) : colourOfArea(image, {x, y, width: side, height: side}, background);
  };
  return range(size).map(row => range(size).map(column => colourAt(left + column * side, top + row * side)));
}
