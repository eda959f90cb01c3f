import {createReadStream} from 'node:fs';
import {Readable} from 'node:stream';
import {TextDecoder} from 'node:util';
import {Problem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {causeOf} from '../../../io/failure.ts';
import {readLines} from '../../../io/lines.ts';
import {type NumberedPosition, PositionParser} from './parse-position.ts';

/** Positions are ASCII, so UTF-16 shows in the first two bytes: as a byte-order mark, or as a zero half. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

async function* decoded(bytes: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of bytes) {
      decoder ??= new TextDecoder(encodingOf(chunk));
      yield decoder.decode(chunk, {stream: true});
    }
  } catch (error) {
    throw new Problem(`Cannot read ${name}: ${causeOf(error)}.`);
  }
}

/** The positions in a file, or on standard input for `-`, each as soon as its line arrives. */
export async function* readPositions(host: Host, file: string, size: number): AsyncGenerator<NumberedPosition> {
  const [name, bytes] = file === '-' ? ['standard input', host.input] : [file, createReadStream(host.userPath(file))];
  const parser = new PositionParser(size);
  let found = false;
  const withPlace = <Result>(step: () => Result): Result => {
    try {
      return step();
    } catch (error) {
      throw error instanceof Problem ? new Problem(`${name}, line ${parser.line}: ${error.message}`) : error;
    }
  };
  try {
    for await (const text of readLines(Readable.from(decoded(bytes as Readable, name)))) {
      const position = withPlace(() => parser.read(text));
      if (!position) continue;
      found = true;
      yield position;
    }
    withPlace(() => parser.finish());
  } finally {
    (bytes as Readable).destroy();
  }
  if (!found && file !== '-') throw new Problem(`${name}: the file holds no positions.`);
}
