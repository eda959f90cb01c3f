import {noColour} from '../graphics/colour.ts';
import {atDepth} from '../graphics/depth.ts';
import {continuation, effect, Grid} from '../graphics/grid.ts';
import type {Look} from '../graphics/theme.ts';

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

function makeAscii(grid: Grid, cell: number): void {
  const glyph = grid.glyphs[cell];
  if ((glyph === '▀' || glyph === '▄') && grid.colours[cell] !== noColour) {
    // One pixel a cell: the upper one.
    if (glyph === '▀') grid.backgrounds[cell] = grid.colours[cell];
    grid.glyphs[cell] = ' ';
  } else if (glyph === continuation || glyph > '~' || glyph.length > 1) {
    grid.glyphs[cell] = asciiFor.get(glyph) ?? '?';
  }
}

/** The grid in the colours and characters that the terminal has. Cells that look alike come out equal. */
export function displayable(source: Grid, {depth, unicode}: Pick<Look, 'depth' | 'unicode'>): Grid {
  const grid = new Grid(source.width, source.height);
  grid.drawGrid(0, 0, source);
  for (let cell = 0; cell < grid.glyphs.length; cell++) {
    if (!unicode) makeAscii(grid, cell);
    if (grid.glyphs[cell] === ' ' && !(grid.effects[cell] & (effect.inverse | effect.underline))) {
      grid.colours[cell] = noColour;
      grid.effects[cell] = effect.none;
    }
    grid.colours[cell] = atDepth(grid.colours[cell], depth);
    grid.backgrounds[cell] = atDepth(grid.backgrounds[cell], depth);
  }
  return grid;
}
