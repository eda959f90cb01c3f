import type {Grid, Size} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {drawBoard} from './draw-board.ts';
import {spritesAtRest} from './sprites.ts';

const tiles = [2, 0, 0, 4, 8, 16, 32, 64, 0, 512, 256, 128, 0, 0, 1024, 2048];

export const drawEmblem = (room: Size, theme: Theme): Grid =>
  drawBoard(4, spritesAtRest({size: 4, tiles}), room, theme);
