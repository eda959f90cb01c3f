import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {deflateSync} from 'node:zlib';
import {expect, test} from 'vitest';
import {Random} from '../../source/engine/random.ts';
import {Picture} from '../../source/graphics/picture.ts';
import {makeJpeg, makePng} from '../../source/io/image-codecs.ts';
import {openImage} from '../../source/io/image-reader.ts';
import {newUser} from '../support/command.ts';

function saved(bytes) {
  const path = join(newUser().folder, 'image.png');
  writeFileSync(path, bytes);
  return path;
}
const read = async bytes => openImage(saved(bytes)).decode();

/** Black, 32×16, with a white top left corner. */
const flag = new Picture(32, 16, 0);
flag.fill(0, 0, 8, 8, 0xffffff);
const [png, jpg] = [makePng(flag), makeJpeg(flag)].map(bytes => Buffer.from(bytes));

const noisy = new Picture(64, 64);
const random = Random.seeded(1);
noisy.pixels.set(noisy.pixels.map(() => random.below(0x1000000)));
const noisyJpg = Buffer.from(makeJpeg(noisy));

function withOrientation(orientation, littleEndian) {
  const tiff = littleEndian
    ? `49492a00 08000000 0100 1201 0300 01000000 0${orientation}000000 00000000`
    : `4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.concat([jpg.subarray(0, 2), hex(`ffe1 0022 457869660000 ${tiff}`), jpg.subarray(2)]);
}
const hex = text => Buffer.from(text.replaceAll(' ', ''), 'hex');

test.each([
  [1, 32, 'top left'],
  [2, 32, 'top right'],
  [3, 32, 'bottom right'],
  [4, 32, 'bottom left'],
  [5, 16, 'top left'],
  [6, 16, 'top right'],
  [7, 16, 'bottom right'],
  [8, 16, 'bottom left'],
])('a photograph with the orientation %i is turned upright', async (orientation, expectedWidth, corner) => {
  for (const littleEndian of [true, false]) {
    const {width, height, data} = await read(withOrientation(orientation, littleEndian));
    const [x, y] = [corner.includes('left') ? 2 : width - 3, corner.includes('top') ? 2 : height - 3];
    expect([width, data[4 * (y * width + x)] > 200]).toEqual([expectedWidth, true]);
  }
});

test('bytes after the end, such as the video that a phone adds, do no harm', async () => {
  for (const bytes of [png, jpg])
    expect(await read(Buffer.concat([bytes, hex('ffda'.repeat(200))]))).toMatchObject({width: 32});
});

function withSize(bytes, width, height) {
  const copy = Buffer.from(bytes);
  const at = bytes === png ? 16 : copy.indexOf(hex('ffc0')) + 5;
  const word = (value, digits) => value.toString(16).padStart(digits, '0');
  hex(bytes === png ? word(width, 8) + word(height, 8) : word(height, 4) + word(width, 4)).copy(copy, at);
  return copy;
}

test.each([png, jpg])('the limit on size is held from the header alone (%#)', bytes => {
  expect(openImage(saved(withSize(bytes, 4250, 4000))).width).toBe(4250);
  expect(() => openImage(saved(withSize(bytes, 4251, 4000)))).toThrow('is 4,251×4,000; the limit is 17 megapixels');
  expect(() => openImage(saved(withSize(bytes, 1, 20_001)))).toThrow('20,000 along a side');
});

test('a JPG of too many scans is refused before it is decoded', () => {
  const withScans = count => saved(Buffer.concat([jpg.subarray(0, -2), hex(`${'ffda'.repeat(count - 1)}ffd9`)]));
  expect(openImage(withScans(100)).width).toBe(32);
  expect(() => openImage(withScans(101))).toThrow('damaged');
});

/** The flag's header over other data. Its checksums are wrong, but the data is refused before they are read. */
function pngOf(data, interlaced) {
  const length = hex(data.length.toString(16).padStart(8, '0'));
  const start = Buffer.from(png.subarray(0, 33)).fill(interlaced, 28, 29);
  return Buffer.concat([start, length, Buffer.from('IDAT'), data, hex('00000000'), png.subarray(-12)]);
}

test.each([
  ['nothing', Buffer.alloc(0), 'the file is empty'],
  ['text', Buffer.from('3\n1,2,3'), 'this is not a PNG or a JPG.'],
  ['a GIF', Buffer.from('GIF89a'), 'another kind of image'],
  ['a cut PNG', png.subarray(0, -20), 'damaged'],
  ['a PNG of no width', withSize(png, 0, 16), 'damaged'],
  ['a PNG with two headers', Buffer.concat([png.subarray(0, 33), png.subarray(8)]), 'damaged'],
  ['a PNG with too few rows', pngOf(deflateSync(Buffer.alloc(100)), 0), 'damaged'],
  ['a PNG that inflates past its size', pngOf(deflateSync(Buffer.alloc(1e6)), 1), 'damaged'],
  ['a JPG cut in its header', jpg.subarray(0, 30), 'damaged'],
  ['a JPG cut in its data', noisyJpg.subarray(0, -500), 'damaged'],
  ['a JPG with a piece missing', Buffer.concat([noisyJpg.subarray(0, 3000), noisyJpg.subarray(-3000)]), 'damaged'],
  ['a JPG that claims more rows', withSize(jpg, 32, 4000), 'damaged'],
])('%s is refused, and the next image is still read', async (_, bytes, cause) => {
  await expect(read(bytes)).rejects.toThrow(new RegExp(`image\\.png: .*${cause}`));
  expect((await read(jpg)).width).toBe(32);
});
