import {range} from '../../../engine/lists.ts';
import {Problem} from '../../../engine/problem.ts';
import {counted, grouped, quoted} from '../../../engine/words.ts';

/** Far past any game's reach, and small enough that a move's points stay exact. */
const highestPower = 40;
const largestTileRead = 2 ** highestPower;

const cellValues = new Set([0, ...range(highestPower).map(power => 2 ** (power + 1))]);

const separators = /[\s,;|/[\]"']+/;

/** A comment, or a spreadsheet's line naming its separator. With no space, `#` starts an error such as `#REF!`. */
const comment = /#(\s.*|$)|^"?sep=.*/i;

/** What `--plain` prints around a board. */
const plainLabel = /^\s*((Score|Best|Sum): \d+|Move\?.*)\s*$/;
const plainWelcome = /^\s*Welcome to 2048!/;
const plainRow = /^(\s+(\d+|\.))+\s*$/;

function valuesIn(line: string, size: number): string[] {
  const values = line.split(separators).filter(value => value !== '');
  if (values.length === 0 || values.length >= size * size) return values;
  // A spreadsheet saves an empty cell as nothing between two separators.
  const fields = line.split(/[,;\t]/).map(field => field.replaceAll('"', '').trim() || '0');
  const isRow = fields.length === size && values.length < size;
  return isRow || fields.length === size * size ? fields : values;
}

function parseTile(text: string, cell: number): number {
  if (text === '.') return 0;
  const value = /^\+?\d+(\.\d+)?(e\+?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  if (cellValues.has(value)) return value;
  const cause =
    value > largestTileRead
      ? `past the limit of ${grouped(largestTileRead)}`
      : 'but a tile is a power of two from 2 up, and an empty cell is 0';
  throw new Problem(`value ${cell + 1} is ${quoted(text)}, ${cause}.`);
}

export type NumberedPosition = {
  /** The line on which it begins. */
  readonly line: number;
  readonly tiles: number[];
};

/** Finds positions in lines of text. A position is one line, or a line for each row, as `--plain` prints it. */
export class PositionParser {
  /** The number of the latest line. */
  line = 0;
  private readonly rows: number[][] = [];
  /** In the output of a whole plain game, every line that is not part of a board is skipped. */
  private inPlainGame = false;

  constructor(private readonly size: number) {}

  /** Returns the position that this line completes, if it completes one. */
  read(text: string): NumberedPosition | undefined {
    const {size} = this;
    this.line++;
    this.inPlainGame ||= plainWelcome.test(text);
    const skipped = this.inPlainGame ? !plainRow.test(text) : plainLabel.test(text);
    const tiles = skipped ? [] : valuesIn(text.replace(comment, ''), size).map(parseTile);
    if (tiles.length === size) return this.addRow(tiles);
    if (tiles.length !== 0 && tiles.length !== size * size) {
      const shapes = `${size * size} on one line, or ${size} on each of ${size} lines`;
      throw new Problem(`found ${counted(tiles.length, 'value')}, but a ${size}x${size} position is ${shapes}.`);
    }
    this.finish();
    return tiles.length === 0 ? undefined : {line: this.line, tiles};
  }

  /** Throws if a board has been begun and not completed. */
  finish(): void {
    const {rows, size} = this;
    if (rows.length === 0) return;
    throw new Problem(`the board ends after ${counted(rows.length, 'row')}, but a ${size}x${size} board has ${size}.`);
  }

  private addRow(row: number[]): NumberedPosition | undefined {
    if (this.rows.push(row) < this.size) return undefined;
    return {line: this.line - this.size + 1, tiles: this.rows.splice(0).flat()};
  }
}
