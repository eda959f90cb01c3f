import type {ReactNode} from 'react';
import type {Grid, Size} from '../../../graphics/grid.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useTheme} from '../../../ui/context.ts';
import {useSetting} from '../../../ui/use-store.ts';
import {type BoardView, drawBoard} from '../art/draw-board.ts';
import type {Tiles} from '../art/sprites.ts';
import type {Direction} from '../rules/rules.ts';
import {tilePalette} from '../settings.ts';

/** Draws a board in the player's theme and palette. */
export function useBoardGrid(view: Omit<BoardView, 'palette'>, room: Size): Grid {
  const [palette] = useSetting(tilePalette);
  return drawBoard({...view, palette}, room, useTheme());
}

type BoardProps = {readonly state: Tiles; readonly size: Size; readonly move?: Direction};

/** A board at rest, with a move pointed out on it if one is given. */
export function Board({state, size, move}: BoardProps): ReactNode {
  return <Canvas grid={useBoardGrid({board: state, pointedMove: move}, size)} />;
}

const emblem = {size: 4, tiles: [2, 0, 0, 4, 8, 16, 32, 64, 0, 512, 256, 128, 0, 0, 1024, 2048]};

export const Emblem = (size: Size): ReactNode => <Board state={emblem} size={size} />;
