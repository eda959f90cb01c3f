import {clamp, range} from '../../../engine/lists.ts';
import {ansi, type Colour, noColour} from '../../../graphics/colour.ts';
import {effect, type Grid, type Style} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import type {Place} from '../rules/route.ts';
import {pointAt} from './bridges.ts';
import {boldUnlessGreyed, fitTo, paints} from './palette.ts';
import type {Point} from './shapes.ts';
import {cellAt} from './symbols.ts';
import type {Track} from './track.ts';

export type Pawn = {readonly seat: number; readonly at: Place};

// None is the colour of a square.
const pawnPaints: readonly (readonly [colour: Colour, among16: Colour])[] = [
  [0xffffff, ansi.brightWhite],
  [0x3cf0ff, ansi.brightCyan],
  [0xbfff00, ansi.brightGreen],
  [0xff4dff, ansi.brightMagenta],
];

const pawnColour = (seat: number, theme: Theme): Colour => theme.fit(...pawnPaints[seat]);

export const pawnMark = (seat: number): string => String(seat + 1);

const colourNames = ['white', 'cyan', 'lime', 'magenta'];

export const pawnName = (seat: number, {depth}: Theme): string =>
  depth === 'none' ? `number ${pawnMark(seat)}` : `the ${colourNames[seat]} ${pawnMark(seat)}`;

/** The style of a pawn's mark: dark on the pawn's colour. */
export function pawnStyle(seat: number, theme: Theme): Style {
  if (theme.depth === 'none') return {effects: effect.bold | effect.inverse};
  const background = pawnColour(seat, theme);
  return {background, colour: theme.textOn(background), effects: boldUnlessGreyed(theme)};
}

/** Rows of pixels: `#` is the pawn and `o` its outline. The mark's cell starts at `markRow`. */
const smallSprite = {rows: '.###. .###. .o#o. o###o o###o'.split(' '), markRow: 3, spacing: 3};
const largeSprite = {
  rows: '..ooo.. .o###o. o#####o o#####o .o###o. .oo#oo. .o###o. o#####o o#####o o#####o ooooooo'.split(' '),
  markRow: 8,
  spacing: 5,
};

const spriteFor = ({band}: Track): typeof smallSprite => (band > 4 ? largeSprite : smallSprite);

/** Colours one half of a cell, and keeps the other half. */
function setPixel(grid: Grid, x: number, y: number, colour: Colour): void {
  const row = Math.floor(y / 2);
  if (x < 0 || x >= grid.width || row < 0 || row >= grid.height) return;
  const cell = row * grid.width + x;
  const half = (glyph: string): Colour => (grid.glyphs[cell] === glyph ? grid.colours : grid.backgrounds)[cell];
  const [top, bottom] = y % 2 === 0 ? [colour, half('▄')] : [half('▀'), colour];
  if (bottom === noColour) grid.set(x, row, '▀', {colour: top, background: noColour});
  else grid.set(x, row, '▄', {colour: bottom, background: top});
}

function drawSprite(grid: Grid, cell: Point, track: Track, body: Colour, outline: Colour): void {
  const {rows, markRow} = spriteFor(track);
  rows.forEach((row, down) => {
    [...row].forEach((pixel, across) => {
      const [x, y] = [cell.x + across - (row.length - 1) / 2, 2 * cell.y + down - markRow];
      if (pixel !== '.') setPixel(grid, x, y, pixel === '#' ? body : outline);
    });
  });
}

/** Where each mark goes. Pawns on one square stand in a row about its middle, and none covers another's mark. */
function standingCells(track: Track, pawns: readonly Pawn[], spacing: number): Point[] {
  const wanted = pawns.map(({at}) => cellAt(pointAt(track, at)));
  const taken: Point[] = [];
  for (const [index, {x, y}] of wanted.entries()) {
    const sharing = range(wanted.length).filter(other => wanted[other].x === x && wanted[other].y === y);
    const apart = sharing.length > 2 ? Math.ceil(spacing / 2) : spacing;
    const spread = (sharing.length - 1) * apart;
    const first = clamp(x - Math.floor(spread / 2), 1, track.width - 2 - spread);
    const ideal = first + sharing.indexOf(index) * apart;
    const isFree = (column: number): boolean =>
      column >= 0 && column < track.width && !taken.some(other => other.x === column && other.y === y);
    taken.push({x: [0, 1, -1, 2, -2, 3, -3].map(nudge => ideal + nudge).find(isFree) ?? ideal, y});
  }
  return taken;
}

/** `scrolled` is how many of the board's rows lie above the grid. */
export function drawPawns(grid: Grid, track: Track, pawns: readonly Pawn[], scrolled: number, theme: Theme): void {
  const spacing = theme.halfBlocks ? spriteFor(track).spacing : 1;
  const standing = standingCells(track, pawns, spacing)
    .map(({x, y}, index) => ({seat: pawns[index].seat, x, y: y - scrolled}))
    .sort((one, other) => one.y - other.y);
  const outline = fitTo(theme)(paints.black);
  for (const pawn of standing) {
    if (theme.halfBlocks) drawSprite(grid, pawn, track, pawnColour(pawn.seat, theme), outline);
    else grid.write(pawn.x - 1, pawn.y, '[ ]', pawnStyle(pawn.seat, theme));
  }
  for (const {seat, x, y} of standing) grid.set(x, y, pawnMark(seat), pawnStyle(seat, theme));
}
