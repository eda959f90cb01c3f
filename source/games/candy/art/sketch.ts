import {range} from '../../../engine/lists.ts';
import {Grid, type Style} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {asciiName, shortened, titleOf} from '../names.ts';
import {squaresOf} from '../rules/squares.ts';
import {paintOfSquare} from './painting.ts';
import {boldUnlessGreyed, fitTo} from './palette.ts';
import type {Scene} from './scene.ts';
import type {Point} from './shapes.ts';
import {cellAt, markingsOf} from './symbols.ts';

const castleRows = ['|^| |^|', '| |_| |', 'CASTLE '];

/** Joins two cells with at most one corner, on the outside of the bend. */
function join(grid: Grid, one: Point, other: Point, style: Style): void {
  const fromMiddle = ({x}: Point): number => Math.abs(x - grid.width / 2);
  const [inner, outer] = fromMiddle(one) < fromMiddle(other) ? [one, other] : [other, one];
  const [across, down] = [outer.x - inner.x, outer.y - inner.y];
  grid.fill(Math.min(inner.x, outer.x), inner.y, Math.abs(across), 1, style, '─');
  grid.fill(outer.x, Math.min(inner.y, outer.y), 1, Math.abs(down), style, '│');
  if (across !== 0 && down !== 0) grid.set(outer.x, inner.y, (down > 0 ? '╭╮' : '╰╯')[Number(across > 0)], style);
}

/** Writes in the first empty place beside a cell, or not at all. */
function annotate(grid: Grid, cell: Point, text: string): void {
  const isEmpty = ({x, y}: Point): boolean =>
    x >= 0 &&
    x + text.length <= grid.width &&
    range(text.length + 2).every(step => grid.glyphs[y * grid.width + x + step - 1] === ' ');
  const lefts = [cell.x - Math.floor(text.length / 2), cell.x, cell.x - text.length + 1, cell.x + 2];
  const place = [cell.y - 1, cell.y + 1, cell.y]
    .flatMap(y => [...lefts, cell.x - text.length - 1].map(x => ({x, y})))
    .find(isEmpty);
  if (place) grid.write(place.x, place.y, text);
}

/** The board without its pawns, as letters on a line, for terminals that cannot draw pictures. */
export function sketchBackdrop({layout, track, bridges}: Scene, theme: Theme): Grid {
  const grid = new Grid(track.width, Math.ceil(track.height / 2));
  const cells = track.tiles.map(({centre}) => cellAt(centre));
  const [squares, markings] = [squaresOf(layout), markingsOf(layout)];
  for (const {x, y} of bridges.flat().map(cellAt)) grid.set(x, y, ':', theme.tones.warning);
  for (const [index, cell] of cells.slice(1).entries()) join(grid, cells[index], cell, theme.tones.muted);
  squares.forEach((square, number) => {
    const background = fitTo(theme)(paintOfSquare(square, number));
    const {letter = '', symbol = ''} = markings[number];
    const {x, y} = cells[number];
    const style = {background, colour: theme.textOn(background), effects: boldUnlessGreyed(theme)};
    if (number === 0) grid.write(x - 2, y, 'START', style);
    else grid.write(x, y, letter + symbol, style);
  });

  const gate = cells[cells.length - 1];
  const left = track.castle.x > gate.x ? gate.x + 2 : gate.x - castleRows[0].length;
  for (const [index, row] of castleRows.entries()) grid.write(left, gate.y - 2 + index, row, theme.tones.accent);
  squares.forEach(({name, isPicture, shortcutTo, hazard}, number) => {
    if (isPicture) annotate(grid, cells[number], shortened(asciiName(titleOf(name)), 16));
    if (hazard) annotate(grid, cells[number], hazard);
    if (shortcutTo) annotate(grid, cells[number], `${number} to ${shortcutTo}`);
  });
  return grid;
}
