import {type Colour, noColour} from '../../../../graphics/colour.ts';
import {Picture} from '../../../../graphics/picture.ts';

const inks: Readonly<Record<string, Colour>> = {
  r: 0xd9565a,
  w: 0xe8e2d2,
  k: 0x50545c,
  y: 0xe8b84a,
  o: 0xc88a2c,
  b: 0x5882ee,
};

function icon(rows: string): Picture {
  const picture = new Picture(10, 10);
  picture.pixels.set([...rows.replace(/\s/g, '')].map(ink => inks[ink] ?? noColour));
  return picture;
}

export const calendarIcon = icon(`
  ..k....k..
  rrkrrrrkrr
  rrrrrrrrrr
  wwwwwwwwww
  wkkwkkwkkw
  wwwwwwwwww
  wkkwrrwkkw
  wwwwwwwwww
  wkkwkkwwww
  wwwwwwwwww`);

export const dieIcon = icon(`
  .bbbbbbbb.
  bwwbbbbwwb
  bwwbbbbwwb
  bbbbbbbbbb
  bbbbwwbbbb
  bbbbwwbbbb
  bbbbbbbbbb
  bwwbbbbwwb
  bwwbbbbwwb
  .bbbbbbbb.`);

export const folderIcon = icon(`
  ..........
  oooo......
  oooooooooo
  owwwwwwwwo
  yyyyyyyyyy
  yyyyyyyyyy
  yyyyyyyyyy
  yyyyyyyyyy
  yyyyyyyyyy
  ..........`);

export const starIcon = icon(`
  ....yy....
  ....yy....
  ...yyyy...
  yyyyyyyyyy
  .yyyyyyyy.
  ..yyyyyy..
  ..yyyyyy..
  .yyyooyyy.
  .yyo..oyy.
  .yo....oy.`);

export const sunIcon = icon(`
  ....oo....
  .o......o.
  ...yyyy...
  ..yyyyyy..
  o.yyyyyy.o
  o.yyyyyy.o
  ..yyyyyy..
  ...yyyy...
  .o......o.
  ....oo....`);

export const signsIcon = icon(`
  rrrrrrrrrr
  rrrrwwrrrr
  rrrrwwrrrr
  rrwwwwwwrr
  rrrrwwrrrr
  rrrrwwrrrr
  bbbbbbbbbb
  bbbbbbbbbb
  bbwwwwwwbb
  bbbbbbbbbb`);
