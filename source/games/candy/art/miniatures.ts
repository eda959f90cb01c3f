import type {Colour} from '../../../graphics/colour.ts';
import {type Figure, figureSize, type Layer} from './canvas.ts';
import {paints} from './palette.ts';
import {box} from './shapes.ts';

/** Curves turn to mush at this many pixels, so the smallest pictures are drawn a pixel at a time. */
export const miniatureSize = 5;

const inks: Readonly<Record<string, Colour>> = {
  r: paints.red,
  v: paints.purple,
  y: paints.yellow,
  o: paints.orange,
  g: paints.green,
  p: paints.pink,
  s: paints.rose,
  w: paints.white,
  t: paints.biscuit,
  b: paints.brown,
  c: paints.cocoa,
  i: paints.ice,
};

const drawings = new Map([
  ['peppermint', '.rwr. wrwrr wwrww rrwrw .rwr.'],
  ['gumdrop', '..... .ggg. .wgg. gggwg ggggg'],
  ['chocolate', '.bcb. .cbc. .www. .rrr. .rrr.'],
  ['lollipop', '.sss. .sys. .sss. ..w.. ..w..'],
  ['ice-cream', '.ppp. pwppp .ttt. .tbt. ..t..'],
  ['cupcake', '..r.. .ppp. ppwpp .iii. .iii.'],
  ['gummy-star', '..y.. yyyyy .yyy. .yyy. .y.y.'],
  ['gingerbread', '..t.. ttttt .trt. .ttt. .t.t.'],
  ['popsicle', '.rrr. .www. .iii. .iii. ..t..'],
  ['plumpy', '..gg. .vvv. vpvvv vvvvv .vvv.'],
  ['mr-mint', '.rwr. .w.w. ...r. ...w. ...r.'],
  ['jolly', '..... .ooo. .woo. ooowo ooooo'],
  ['gramma-nut', '...tt ..tbt .ttt. tbt.. tt...'],
  ['princess-lolly', '.vvv. .vpv. .vvv. ..w.. ..w..'],
  ['queen-frostine', '.iii. iwiii .ttt. .tbt. ..t..'],
]);

export function miniatureOf(picture: string): Figure | undefined {
  const pixel = figureSize / miniatureSize;
  const rowOf = (row: string, y: number): Layer[] =>
    [...row].flatMap((ink, x): Layer[] => (ink === '.' ? [] : [[box(x * pixel, y * pixel, pixel, pixel), inks[ink]]]));
  return drawings.get(picture)?.split(' ').flatMap(rowOf);
}
