import {Grid, type Size} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import type {RaceView, Row} from '../view.ts';
import {clockText, noteOn, winnerLine} from '../wording.ts';
import {largeHeight, largeWidth, writeLarge} from './large-type.ts';
import {type Area, fitted, largeName, slotsIn, styleOfName, writeCells} from './names.ts';

const headingHeight = largeHeight + 1;

/** The place, the name and as much of the result as fits, on a bar that fills as the player gets on. */
function drawBar(grid: Grid, {x, y, width, height}: Area, row: Row, label: string, theme: Theme): void {
  const note = noteOn(row);
  const results = [
    width >= 44 ? row.text : width >= 22 ? row.brief : '',
    width >= 22 ? note : '',
    row.status === 'done' ? '✓' : note && width < 22 ? '✗' : '',
  ];
  const result = results.filter(Boolean).join(' ');
  const right = result && (width >= 22 ? ` ${result} ` : result);
  const cells = [...fitted(label, width - right.length), ...right];
  const length = Math.round(row.share * width);
  const style = styleOfName(row.name, theme);
  const track = theme.tones.muted;
  grid.fill(x, y, length, height, style);
  if (height > 1) grid.fill(x + length, y, width - length, height, track, '░');
  const middle = y + Math.floor(height / 2);
  writeCells(grid, x, middle, cells.slice(0, length), style);
  writeCells(grid, x + length, middle, cells.slice(length), note ? track : theme.tones.strong);
}

/** For a few players, each name is in large type. Returns false if they do not fit. */
function drawLargeRows(grid: Grid, area: Area, rows: readonly Row[], theme: Theme): boolean {
  const names = rows.map(({name}) => largeName(name, area.width - 34, theme));
  const pitch = Math.min(largeHeight + 2, Math.floor((area.height + 1) / rows.length));
  if (pitch <= largeHeight || !names.every(name => name !== undefined)) return false;
  const indent = Math.max(...names.map(name => largeWidth(name))) + 2;
  for (const [index, row] of rows.entries()) {
    const y = area.y + index * pitch;
    writeLarge(grid, area.x, y, names[index], row.place === 1 ? theme.tones.warning : theme.tones.plain);
    const bar = {x: area.x + indent, y, width: area.width - indent, height: largeHeight};
    drawBar(grid, bar, row, ` ${row.place}. ${row.name}`, theme);
  }
  return true;
}

/** The leader and the clock in large type, over everyone's bar. */
export function drawStandings(view: RaceView, {width, height}: Size, theme: Theme): Grid {
  const grid = new Grid(width, height);
  const {rows, secondsLeft, result, you} = view;
  const {accent, bad, warning: gold, strong} = theme.tones;
  const area = {x: 0, y: headingHeight, width, height: height - headingHeight};
  const isLarge = drawLargeRows(grid, area, rows, theme);
  const slots = isLarge ? [] : slotsIn(area, rows.length);
  const digits = String(rows.length).length;
  for (const [index, slot] of slots.entries()) {
    const row = rows[index];
    const place = slot.width >= 22 ? `${String(row.place).padStart(digits + 1)}.` : row.place;
    if (index < slots.length - 1 || slots.length === rows.length)
      drawBar(grid, slot, row, `${place}${row === you.row ? '▸' : ' '}${row.name}`, theme);
    else writeCells(grid, slot.x, slot.y, fitted(`${rows.length - index} more`, slot.width), theme.tones.muted);
  }

  const clock = secondsLeft === undefined ? '' : clockText(secondsLeft);
  const clockStyle = (secondsLeft ?? 0) <= 10 ? bad : accent;
  if (theme.unicode) writeLarge(grid, width - largeWidth(clock), 0, clock, clockStyle);
  else grid.write(width - clock.length, 1, clock, clockStyle);
  const room = width - (clock ? largeWidth(clock) + 4 : 0);
  const leader = !isLarge && rows[1].place > 1 ? largeName(rows[0].name, room - 6, theme) : undefined;
  if (leader) {
    writeLarge(grid, 0, 0, leader, gold);
    grid.write(largeWidth(leader) + 1, 2, result ? 'wins' : 'leads', gold);
  } else writeCells(grid, 0, 1, fitted(result ? winnerLine(view) : view.goal, room), strong);
  return grid;
}
