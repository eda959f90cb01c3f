import * as v from 'valibot';
import {decodeText} from '../io/text-file.ts';
import type {Disk} from '../storage/disk.ts';
import {filledLines, parseLine} from '../storage/stored-file.ts';

/** A file's JSON values, in the order of writing. A line that is damaged, or from a newer release, is passed over. */
export function readJsonLines<Value>(disk: Disk, path: string, schema: v.GenericSchema<Value>): Value[] {
  const text = disk.stat(path) ? decodeText(disk.read(path)) : '';
  return Array.from(filledLines(text), parseLine).filter((json): json is Value => v.is(schema, json));
}

/** The line outlives the process once this returns. It throws if the disk refuses it. */
export function appendJsonLine(disk: Disk, path: string, value: object): void {
  disk.create(path);
  const size = disk.stat(path)?.size ?? 0;
  // A power cut can leave half a line, which must not spoil this one.
  const endsLine = size === 0 || disk.read(path, size - 1, 1).toString() === '\n';
  disk.append(path, `${endsLine ? '' : '\n'}${JSON.stringify(value)}\n`);
  disk.startFlush();
}
