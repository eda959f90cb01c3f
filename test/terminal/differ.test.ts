import fc from 'fast-check';
import {expect, test} from 'vitest';
import {indexed, noColour} from '../../source/graphics/colour.ts';
import {effect, Grid} from '../../source/graphics/grid.ts';
import {Differ} from '../../source/terminal/differ.ts';
import {displayable} from '../../source/terminal/displayable.ts';
import {drawLine, parseLine} from '../../source/terminal/styled-text.ts';
import {newTerminal} from '../support/player.ts';

const abilities = {depth: 'true', unicode: true};
const size = {width: 9, height: 4};

function parseFrame(text) {
  const grid = new Grid(size.width, size.height);
  for (const [y, line] of text.split('\n').entries()) drawLine(grid, 0, y, parseLine(line));
  return grid;
}

const codes = ['0', '1', '2', '4', '7', '22', '27', '31', '97', '44', '39', '49', '38;5;200', '48;2;1;2;3'];
const piece = fc.oneof(
  fc.constantFrom('a', 'bc', ' ', '    ', '▄', '✓', '漢', '字', 'e\u0301', '\n'),
  fc.constantFrom(...codes).map(code => `\x1b[${code}m`),
);
const frame = fc
  .array(piece, {maxLength: 50, size: 'max'})
  .map(pieces => displayable(parseFrame(pieces.join('')), abilities));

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
  return displayable(grid, abilities);
}

test('any series of frames leaves exactly the last on the screen', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(frame, {minLength: 1, maxLength: 5}), async frames => {
      const terminal = newTerminal(size.width, size.height);
      const differ = new Differ();
      await new Promise(resolve =>
        terminal.write(`\x1b[?7l${frames.map(each => differ.update(each, abilities)).join('')}`, resolve),
      );
      expect(cellsShown(terminal)).toEqual(frames.at(-1));
      expect(terminal.buffer.active.length).toBe(size.height);
    }),
    {numRuns: 500},
  );
});

test('a frame that has not changed costs nothing, and one changed cell costs a few bytes', () => {
  const differ = new Differ();
  differ.update(parseFrame('abc\ndef'), abilities);
  expect(differ.update(parseFrame('abc\ndef'), abilities)).toBe('');
  expect(differ.update(parseFrame('abc\ndxf'), abilities)).toBe('\x1b[2Dx');
});

test('no escape code in a frame gets through, but for colours', () => {
  const bytes = new Differ().update(parseFrame('\x1b]0;a\x07\x1b[2J\x9bb'), abilities);
  expect(bytes.slice('\x1b[m\x1b[H\x1b[J'.length)).toBe(']0;a[2Jb');
});

test('colours that the terminal shows alike are not sent again, until it has more colours', () => {
  const differ = new Differ();
  const red = level => parseFrame(`\x1b[38;2;${level};0;0ma`);
  differ.update(red(250), {...abilities, depth: '16'});
  expect(differ.update(red(251), {...abilities, depth: '16'})).toBe('');
  expect(differ.update(red(251), abilities)).toContain('38;2;251;0;0ma');
});

test.each([
  ['किरण', 4],
  ['क्षि', 3],
  ['น้ำ', 2],
  ['مَريم', 4],
])('%s keeps its vowel signs, and takes %i cells', (name, width) => {
  const {glyphs} = parseFrame(`${name}|`);
  expect(glyphs.indexOf('|')).toBe(width);
  expect(glyphs.slice(0, width).join('')).toBe(name);
});
