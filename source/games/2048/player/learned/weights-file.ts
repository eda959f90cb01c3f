/**
 * The file of the network's weights: gzip, whose checksum finds any damage, over a header and two runs of bytes.
 * Each weight is a zigzag 16-bit number. All the low bytes come first, then the high ones, which are mostly zero.
 */
import {readFileSync} from 'node:fs';
import {constants, gunzipSync, gzipSync} from 'node:zlib';
import {Problem} from '../../../../engine/problem.ts';
import {causeOf} from '../../../../io/failure.ts';
import {weightCount} from './network.ts';

/** A stored weight of 1 stands for this many points. */
export const pointsPerStep = 16;

const header = Buffer.from('Parlour 2048 weights, version 1\n');
const unpackedLength = header.length + 2 * weightCount;

export function encodeWeights(weights: Int16Array): Buffer {
  const bytes = Buffer.alloc(unpackedLength);
  header.copy(bytes);
  weights.forEach((weight, index) => {
    const zigzag = (weight << 1) ^ (weight >> 15);
    bytes[header.length + index] = zigzag;
    bytes[header.length + weightCount + index] = zigzag >> 8;
  });
  return gzipSync(bytes, {level: constants.Z_BEST_COMPRESSION, strategy: constants.Z_FILTERED});
}

/** Returns undefined if the file is damaged, or of another version. */
function decodeWeights(file: Buffer): Int16Array | undefined {
  let bytes: Buffer;
  try {
    bytes = gunzipSync(file, {maxOutputLength: unpackedLength, chunkSize: unpackedLength + 1});
  } catch {
    return undefined;
  }
  if (bytes.length !== unpackedLength || !header.equals(bytes.subarray(0, header.length))) return undefined;
  const low = bytes.subarray(header.length);
  const high = low.subarray(weightCount);
  const weights = new Int16Array(weightCount);
  for (let index = 0; index < weights.length; index++) {
    const zigzag = low[index] | (high[index] << 8);
    weights[index] = (zigzag >> 1) ^ -(zigzag & 1);
  }
  return weights;
}

export function readWeights(path: string): Int16Array {
  let file: Buffer;
  try {
    file = readFileSync(path);
  } catch (error) {
    throw new Problem(`Cannot read ${path}: ${causeOf(error)}.`);
  }
  const weights = decodeWeights(file);
  if (!weights) throw new Problem(`${path} is damaged.`);
  return weights;
}
