import {eastAsianWidthType} from 'get-east-asian-width';
import {noColour} from '../graphics/colour.ts';
import {atDepth} from '../graphics/depth.ts';
import {continuation, effect, Grid} from '../graphics/grid.ts';
import type {Look} from '../graphics/theme.ts';
import {fitToLinuxConsole} from './linux-console.ts';

const asciiStandIns: Readonly<Record<string, string>> = {
  '-': '─━═–—−╌☆',
  '|': '│┃║╎▏▕',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛',
  '<': '←◀◂‹«',
  '>': '→▶▸›»',
  '^': '↑▲▴',
  v: '↓▼▾',
  '*': '✓★•●◆♦♥♣♠♪✦',
  '.': '·…░▁▂',
  o: '○◇',
  x: '×✗',
  '#': '█■▓▒▌▐▍▎▋▊▉▃▅▆▇',
  '/': '╱',
  '\\': '╲',
  '~': '≈±',
  "'": '‘’',
  '"': '“”',
};
const asciiFor = new Map(
  Object.entries(asciiStandIns).flatMap(([plain, fancy]) => [...fancy].map(glyph => [glyph, plain] as const)),
);

/** The lines, blocks and signs in the Linux console's own font, and what it draws in place of some others. */
const consoleGlyphs = '─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓■←↑→↓▲▼•○♥♦♣♠♪≈±·«»';
const consoleFor = new Map([...'╭╮╰╯━┃┏┓┗┛╌╎●'].map((glyph, index) => [glyph, '┌┐└┘─│┌┐└┘─│•'[index]]));

type Abilities = Pick<Look, 'depth' | 'unicode' | 'linuxConsole' | 'wideAmbiguous'>;

/** Whether the terminal can draw a glyph that is not ASCII in the cells that the grid gives it. */
function canDraw(glyph: string, {unicode, linuxConsole, wideAmbiguous}: Abilities): boolean {
  if (wideAmbiguous) return !asciiFor.has(glyph) && eastAsianWidthType(glyph.codePointAt(0) ?? 0) !== 'ambiguous';
  return unicode && !(linuxConsole && asciiFor.has(glyph) && !consoleGlyphs.includes(glyph));
}

function replaceGlyph(grid: Grid, cell: number, {unicode, linuxConsole}: Abilities): void {
  const glyph = grid.glyphs[cell];
  if ((glyph === '▀' || glyph === '▄') && grid.colours[cell] !== noColour) {
    // The cell shows only its upper pixel.
    if (glyph === '▀') grid.backgrounds[cell] = grid.colours[cell];
    grid.glyphs[cell] = ' ';
  } else {
    const similar = unicode && linuxConsole ? consoleFor.get(glyph) : undefined;
    const unaccented = /^[a-z]/i.exec(glyph.normalize('NFD'))?.[0];
    grid.glyphs[cell] = similar ?? asciiFor.get(glyph) ?? unaccented ?? '?';
  }
}

const isAscii = (glyph: string): boolean => glyph !== continuation && glyph.length === 1 && glyph <= '~';

/** The grid in the colours and characters that the terminal has. Cells that look alike come out equal. */
export function displayable(source: Grid, abilities: Abilities): Grid {
  const {depth, unicode, linuxConsole} = abilities;
  const grid = new Grid(source.width, source.height);
  grid.drawGrid(0, 0, source);
  for (let cell = 0; cell < grid.glyphs.length; cell++) {
    if (!isAscii(grid.glyphs[cell]) && !canDraw(grid.glyphs[cell], abilities)) replaceGlyph(grid, cell, abilities);
    if (grid.glyphs[cell] === ' ' && !(grid.effects[cell] & (effect.inverse | effect.underline))) {
      grid.colours[cell] = noColour;
      grid.effects[cell] = effect.none;
    }
    grid.colours[cell] = atDepth(grid.colours[cell], depth);
    grid.backgrounds[cell] = atDepth(grid.backgrounds[cell], depth);
    if (linuxConsole && depth === '16') fitToLinuxConsole(grid, cell, unicode);
  }
  return grid;
}
