import {clamp} from '../../../engine/lists.ts';
import {Grid, type Size} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import type {Layout} from '../rules/layout.ts';
import type {Place} from '../rules/route.ts';
import {castleOf, start} from '../rules/squares.ts';
import {paintBackdrop} from './backdrop.ts';
import {pointAt} from './bridges.ts';
import {drawPawns, type Pawn} from './pawns.ts';
import {sceneOf} from './scene.ts';
import {sketchBackdrop} from './sketch.ts';
import {cellAt} from './symbols.ts';
import {type Track, trackFor} from './track.ts';

export {type Pawn, pawnMark, pawnName, pawnStyle} from './pawns.ts';
export {legend} from './symbols.ts';

type Backdrop = {readonly key: string; readonly track: Track; readonly grid: Grid};

const latestBackdrops = new WeakMap<Layout, Backdrop>();

function backdropFor(layout: Layout, {width, height}: Size, theme: Theme): Backdrop {
  const key = [width, height, theme.depth, theme.unicode, theme.lightBackground, theme.marks].join();
  const latest = latestBackdrops.get(layout);
  if (latest?.key === key) return latest;
  const track = trackFor(castleOf(layout), {width, height: 2 * height});
  const grid = (theme.halfBlocks ? paintBackdrop : sketchBackdrop)(sceneOf(layout, track), theme);
  latestBackdrops.set(layout, {key, track, grid});
  return {key, track, grid};
}

/** The board at exactly `size`. One too long to fit scrolls to keep `focus` in view. */
export function drawBoard(
  layout: Layout,
  pawns: readonly Pawn[],
  size: Size,
  theme: Theme,
  focus: Place = pawns[0]?.at ?? start,
): Grid {
  const {track, grid: backdrop} = backdropFor(layout, size, theme);
  const hiddenRows = Math.max(0, backdrop.height - size.height);
  const scrolled = clamp(cellAt(pointAt(track, focus)).y - Math.floor(size.height / 2), 0, hiddenRows);
  const grid = new Grid(size.width, size.height);
  grid.drawGrid(0, -scrolled, backdrop);
  drawPawns(grid, track, pawns, scrolled, theme);
  return grid;
}

/** The board with no pawns, taller than `size` if that is what it takes to show it all. */
export const drawWholeBoard = (layout: Layout, size: Size, theme: Theme): Grid => backdropFor(layout, size, theme).grid;
