import {readFileSync} from 'node:fs';
import {inflateSync} from 'node:zlib';
import decodeJpeg, {init as startJpegDecoder} from '@jsquash/jpeg/decode.js';
import {PNG} from 'pngjs';
import {Problem} from '../engine/problem.ts';
import {grouped} from '../engine/words.ts';
import {assetFile} from './package-files.ts';
import {readLimited} from './text-file.ts';

/** Four bytes a pixel: red, green, blue and opacity. */
export type Pixels = {readonly width: number; readonly height: number; readonly data: ArrayLike<number>};

/** An image whose header has been read. Nothing large is allocated until `decode`, which turns a photograph upright. */
type ImageFile = {readonly width: number; readonly height: number; decode(): Promise<Pixels>};

const limits = {megabytes: 40, megapixels: 17, side: 20_000, jpegScans: 100};

let jpegDecoder: Promise<void> | undefined;

/** libjpeg only warns of damage, and fills the rest with grey. A few stray bytes, as some cameras leave, lose nothing. */
function stopAtDamage(warning: string): void {
  if (/Corrupt|Premature/.test(warning) && !/ \d extraneous/.test(warning)) throw new Error(warning);
}

/** This is libjpeg, because jpeg-js takes three times as long over a photograph, and nearly 300 MB. */
async function jpegPixels(bytes: Buffer): Promise<Pixels> {
  const options = {printErr: stopAtDamage};
  jpegDecoder ??= startJpegDecoder({...options, wasmBinary: readFileSync(assetFile('mozjpeg_dec.wasm'))} as object);
  await jpegDecoder;
  try {
    return await decodeJpeg(bytes as unknown as ArrayBuffer, {preserveOrientation: true});
  } catch (error) {
    // A failed decoder does not free its memory.
    jpegDecoder = undefined;
    throw error;
  }
}

function openJpeg(bytes: Buffer): ImageFile {
  const [startOfScan, endOfImage] = [0xda, 0xd9].map(marker => Buffer.of(0xff, marker));
  let size: {width: number; height: number} | undefined;
  let at = 2;
  for (; bytes[at + 1] !== 0xda; at += 2 + bytes.readUInt16BE(at + 2)) {
    while (at < bytes.length && (bytes[at] !== 0xff || bytes[at + 1] === 0xff)) at++;
    if (bytes[at + 1] === 0xda) break;
    const startsFrame = bytes[at + 1] >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(bytes[at + 1]);
    if (startsFrame) size ??= {height: bytes.readUInt16BE(at + 5), width: bytes.readUInt16BE(at + 7)};
    if (startsFrame && bytes[at + 9] === 4) throw new Problem('the JPG is in CMYK, for print. Save it in RGB.');
  }
  const end = bytes.indexOf(endOfImage, at);
  // Each scan is a pass over the whole image, so a small file of many could take minutes.
  let scans = 0;
  for (; at >= 0 && at < end && scans <= limits.jpegScans; at = bytes.indexOf(startOfScan, at + 2)) scans++;
  if (!size || end < 0 || scans > limits.jpegScans) throw new Error('no frame, no end, or too many scans');
  return {...size, decode: () => jpegPixels(bytes)};
}

/** By a PNG's colour type. */
const pngChannels: Readonly<Record<number, number>> = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4};

/** pngjs trusts a second header, and inflates an interlaced image without limit, so the chunks are checked first. */
function pngPixels(bytes: Buffer, width: number, height: number): Pixels {
  const [depth, colourType, interlaced] = [bytes[24], bytes[25], bytes[28]];
  const data: Buffer[] = [];
  let at = 33;
  for (let type = ''; type !== 'IEND'; at += 12 + bytes.readUInt32BE(at)) {
    type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'IHDR') throw new Error('a second header');
    if (type === 'IDAT') data.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  const least = height * (1 + Math.ceil((width * pngChannels[colourType] * Math.min(depth, 16)) / 8));
  const most = least + 64 + (interlaced ? 4 * height : 0);
  if (inflateSync(Buffer.concat(data), {maxOutputLength: most, chunkSize: most}).length < least)
    throw new Error('short');
  return PNG.sync.read(bytes.subarray(0, at));
}

function openPng(bytes: Buffer): ImageFile {
  if (bytes.toString('latin1', 12, 16) !== 'IHDR') throw new Error('no header');
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  return {width, height, decode: async () => pngPixels(bytes, width, height)};
}

function openByContent(bytes: Buffer): ImageFile {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\xff\xd8\xff')) return openJpeg(bytes);
  if (start.startsWith('\x89PNG')) return openPng(bytes);
  if (start === '') throw new Problem('the file is empty.');
  const isOtherFormat = /^(GIF8|BM|II\*|MM\0\*|RIFF....WEBP|....ftyp)/s.test(start);
  throw new Problem(`this is not a PNG or a JPG${isOtherFormat ? ', but another kind of image. Save it as one' : ''}.`);
}

/** Opens a PNG or a JPG, whatever its name. Every failure is a Problem that names the file. Use it only in a worker. */
export function openImage(path: string): ImageFile {
  const refuse = (error: unknown): never => {
    throw new Problem(`${path}: ${error instanceof Problem ? error.message : 'the image is damaged or cut off.'}`);
  };
  const file = readLimited(path, limits.megabytes);
  try {
    const {width, height, decode} = openByContent(Buffer.from(file.buffer, file.byteOffset, file.length));
    if (width * height === 0) throw new Error('no pixels');
    if (width * height > limits.megapixels * 1e6 || Math.max(width, height) > limits.side) {
      const limit = `${limits.megapixels} megapixels, and ${grouped(limits.side)} along a side`;
      throw new Problem(`the image is ${grouped(width)}×${grouped(height)}; the limit is ${limit}.`);
    }
    return {width, height, decode: () => decode().catch(refuse)};
  } catch (error) {
    return refuse(error);
  }
}
