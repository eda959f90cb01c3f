import {range} from '../../../engine/lists.ts';
import {Problem} from '../../../engine/problem.ts';
import {counted, grouped, quoted} from '../../../engine/words.ts';

/** Far past any game's reach, and small enough that a move's points stay exact. */
const highestPower = 40;
const largestTileRead = 2 ** highestPower;

const cellValues = new Set([0, ...range(highestPower).map(power => 2 ** (power + 1))]);

const separators = /[\s,;|/[\]"']+/;

/** A comment, or a spreadsheet's line naming its separator. With no space, `#` starts an error such as `#REF!`. */
const remark = /#(\s.*|$)|^"?sep=.*/i;

function valuesIn(line: string, cells: number): string[] {
  const values = line.split(separators).filter(value => value !== '');
  if (values.length === 0 || values.length >= cells) return values;
  // A spreadsheet saves an empty cell as nothing between two separators.
  const fields = line.split(/[,;\t]/).map(field => field.replaceAll('"', '').trim() || '0');
  return fields.length === cells ? fields : values;
}

function parseTile(text: string, cell: number): number {
  const value = /^\+?\d+(\.\d+)?(e\+?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  if (cellValues.has(value)) return value;
  const cause =
    value > largestTileRead
      ? `past the limit of ${grouped(largestTileRead)}`
      : 'but a tile is a power of two from 2 up, and an empty cell is 0';
  throw new Problem(`value ${cell + 1} is ${quoted(text)}, ${cause}.`);
}

/** The tiles on a line of text, row by row; undefined for a blank line or a comment. */
export function parsePosition(line: string, size: number): number[] | undefined {
  const cells = size * size;
  const tiles = valuesIn(line.replace(remark, ''), cells).map(parseTile);
  if (tiles.length === 0) return undefined;
  if (tiles.length === cells) return tiles;
  throw new Problem(`found ${counted(tiles.length, 'value')}, but a ${size}x${size} position is ${cells} on one line.`);
}
