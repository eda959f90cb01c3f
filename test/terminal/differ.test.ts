import fc from 'fast-check';
import {expect, test} from 'vitest';
import {indexed, noColour} from '../../source/graphics/colour.ts';
import {effect, Grid} from '../../source/graphics/grid.ts';
import {Differ} from '../../source/terminal/differ.ts';
import {displayable} from '../../source/terminal/displayable.ts';
import {GridOutput} from '../../source/terminal/grid-output.ts';
import {newTerminal} from '../support/player.ts';

const size = {width: 9, height: 4};

function parseFrame(text) {
  const output = new GridOutput(size);
  output.write(0, 0, text, {transformers: []});
  return output.grid;
}

const codes = ['0', '1', '2', '4', '7', '22', '27', '31', '97', '44', '39', '49', '38;5;200', '48;2;1;2;3'];
const piece = fc.oneof(
  fc.constantFrom('a', 'bc', ' ', '    ', '▄', '✓', '漢', '字', 'e\u0301', '\n'),
  fc.constantFrom(...codes).map(code => `\x1b[${code}m`),
);
const frame = fc
  .array(piece, {maxLength: 50, size: 'max'})
  .map(pieces => displayable(parseFrame(pieces.join('')), {depth: 'true', unicode: true}));

function cellsShown(terminal) {
  const grid = new Grid(size.width, size.height);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const cell = terminal.buffer.active.getLine(y).getCell(x);
      const colourOf = side =>
        cell[`is${side}Default`]()
          ? noColour
          : cell[`is${side}RGB`]()
            ? cell[`get${side}Color`]()
            : indexed(cell[`get${side}Color`]());
      const effects =
        (cell.isBold() && effect.bold) |
        (cell.isDim() && effect.dim) |
        (cell.isUnderline() && effect.underline) |
        (cell.isInverse() && effect.inverse);
      grid.set(x, y, cell.getWidth() === 0 ? '' : cell.getChars() || ' ', {
        colour: colourOf('Fg'),
        background: colourOf('Bg'),
        effects,
      });
    }
  }
  return displayable(grid, {depth: 'true', unicode: true});
}

test('any series of frames leaves exactly the last on the screen', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(frame, {minLength: 1, maxLength: 5}), async frames => {
      const terminal = newTerminal(size.width, size.height);
      const differ = new Differ();
      await new Promise(resolve =>
        terminal.write(`\x1b[?7l${frames.map(each => differ.update(each)).join('')}`, resolve),
      );
      expect(cellsShown(terminal)).toEqual(frames.at(-1));
      expect(terminal.buffer.active.length).toBe(size.height);
    }),
    {numRuns: 500},
  );
});

test('a frame that has not changed costs nothing, and one changed cell costs a few bytes', () => {
  const differ = new Differ();
  differ.update(parseFrame('abc\ndef'));
  expect(differ.update(parseFrame('abc\ndef'))).toBe('');
  expect(differ.update(parseFrame('abc\ndxf'))).toBe('\x1b[2Dx');
});

test('no escape code in a frame gets through, but for colours', () => {
  const bytes = new Differ().update(parseFrame('\x1b]0;a\x07\x1b[2J\x9bb'));
  expect(bytes.slice('\x1b[m\x1b[H\x1b[J'.length)).toBe(']0;a[2Jb');
});
