import {range} from '../../../engine/lists.ts';
import type {Colour} from '../../../graphics/colour.ts';
import {miniatureSize, pixelFigure} from './miniatures.ts';
import {dots, type Figure, type Layer} from './painter.ts';
import {paints} from './palette.ts';
import {box, disc, line, overlap, patch, wedge} from './shapes.ts';

const {red, purple, yellow, blue, orange, green, white, brown, ice} = paints;

type Sweet = {readonly miniature: string; draw(colour: Colour, trim: Colour): Figure};

/** For the pictures that a layout file makes up. In a miniature, 1 is the sweet's colour and 2 is its trim. */
const spareSweets: readonly Sweet[] = [
  {
    miniature: '..... 2.1.2 21112 2.1.2 .....',
    draw: (colour, trim) => [
      [patch(0, 2.4, 5, 5, 0, 7.6), trim],
      [patch(10, 2.4, 5, 5, 10, 7.6), trim],
      [disc(5, 5, 3), colour],
    ],
  },
  {
    miniature: '.121. 11.11 2...2 11.11 .121.',
    draw: (colour, trim) => [
      ...range(2).map((half): Layer => [wedge({x: 5, y: 5}, 3.3, 3.2, half * Math.PI, Math.PI), colour]),
      ...dots(trim, 0.6, 5, 1.7, 8.3, 5, 5, 8.3, 1.7, 5),
    ],
  },
  {
    miniature: '11.11 12111 11111 .111. ..1..',
    draw: (colour, trim) => [
      ...dots(colour, 2.7, 2.7, 3.2, 7.3, 3.2),
      [patch(0.6, 4.9, 5, 3, 9.4, 4.9, 5, 10), colour],
      [disc(2.7, 3, 0.9), trim],
    ],
  },
  {
    miniature: '..2.. .2.2. .2.2. 11.11 11.11',
    draw: (colour, trim) => [[line(0.9, 2.2, 7, 5, 0.6, 7.8, 7), trim], ...dots(colour, 2.2, 2.2, 7.7, 7.8, 7.7)],
  },
  {
    miniature: '..1.. .121. 12221 .121. ..1..',
    draw: (colour, trim) => [
      [patch(5, 0, 10, 5, 5, 10, 0, 5), colour],
      [patch(5, 2.6, 7.4, 5, 5, 7.4, 2.6, 5), trim],
    ],
  },
  {
    miniature: '..2.. .111. .222. 11111 11111',
    draw: (colour, trim) => [
      [box(0.2, 6, 9.6, 4, 0.6), colour],
      [box(2, 2.4, 6, 3, 0.6), colour],
      [box(2, 4.6, 6, 1.4), trim],
      [line(0.9, 5, 0.5, 5, 2), trim],
    ],
  },
  {
    miniature: '.111. 12121 11111 ..2.. .222.',
    draw: (colour, trim) => [
      [box(3.6, 5, 2.8, 5, 0.8), trim],
      [overlap(disc(5, 5.2, 5), box(0, 0, 10, 5.8)), colour],
      ...dots(trim, 0.8, 3, 3.4, 6.8, 2.8),
    ],
  },
  {
    miniature: '...2. .111. .121. .111. .111.',
    draw: (colour, trim) => [
      [line(0.8, 5.4, 4, 6, 1.2, 8.4, 0.5), trim],
      [patch(1.6, 3, 8.4, 3, 7.2, 10, 2.8, 10), colour],
      [box(2.6, 5.4, 4.8, 1.6), trim],
    ],
  },
];

const spareColours = [red, yellow, blue, orange, green, purple, ice, brown, paints.teal];

/** No two indexes within a layout's limit give the same shape, colour and trim. */
export function spareFigure(index: number, pixels: number): Figure {
  const {miniature, draw} = spareSweets[index % spareSweets.length];
  const colour = spareColours[index % spareColours.length];
  const trims = [...new Set([white, ...Object.values(paints)])].filter(trim => trim !== colour);
  const trim = trims[Math.floor(index / (spareSweets.length * spareColours.length))];
  return pixels <= miniatureSize ? pixelFigure(miniature, {1: colour, 2: trim}) : draw(colour, trim);
}
