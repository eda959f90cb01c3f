import {closeSync, openSync, readSync} from 'node:fs';
import {Problem} from '../engine/problem.ts';
import {causeOf} from './failure.ts';
import {registerInput} from './input-files.ts';

/** Reads one byte past the limit at most, so an endless stream is refused as quickly as a large file. */
function readLimited(path: string, megabytes: number): Uint8Array {
  const sizeLimit = megabytes * 2 ** 20;
  const bytes = Buffer.allocUnsafe(sizeLimit + 1);
  let [length, descriptor] = [0, -1];
  try {
    descriptor = openSync(path, 'r');
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw new Problem(`Cannot read ${path}: ${causeOf(error)}.`);
  } finally {
    if (descriptor >= 0) closeSync(descriptor);
  }
  if (length > sizeLimit) throw new Problem(`${path}: the file is larger than the limit of ${megabytes} MB.`);
  return bytes.subarray(0, length);
}

// Some Node releases decode windows-1252 as Latin-1, which loses the dashes that word processors put for a minus.
const windows1252From128 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows in the zero byte that each ASCII character has.
  const zeros = [0, 0];
  const sampled = Math.min(bytes.length, 4096);
  for (let index = 0; index < sampled; index++) if (bytes[index] === 0) zeros[index % 2]++;
  // A run of zeros, as a power cut leaves, falls on odd and even bytes alike.
  if (Math.abs(zeros[0] - zeros[1]) <= sampled / 4) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Text in UTF-8, UTF-16 or Windows-1252, with every kind of line end made `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const decode = (): string => {
    const order = utf16Order(bytes);
    if (order) return new TextDecoder(order).decode(bytes);
    try {
      return new TextDecoder('utf-8', {fatal: true}).decode(bytes);
    } catch {
      const latin1 = Buffer.from(bytes).toString('latin1');
      return latin1
        .replace(/^\xef\xbb\xbf/, '')
        .replace(/[\x80-\x9f]/g, byte => windows1252From128[byte.charCodeAt(0) - 128]);
    }
  };
  return decode()
    .replace(/^\ufeff+|\x1a$/g, '')
    .replace(/\r\r\n|\r\n?/g, '\n');
}

/** A user's file as text. No output may replace the file afterwards. */
export function readTextFile(path: string, limitMegabytes = 1): string {
  const bytes = readLimited(path, limitMegabytes);
  registerInput(path);
  return decodeText(bytes);
}

/** Runs a parser, and puts the file's name before any problem that it finds. */
export function parseFile<Result>(path: string, parse: (text: string) => Result): Result {
  const text = readTextFile(path);
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof Problem ? new Problem(`${path}: ${error.message}`) : error;
  }
}
