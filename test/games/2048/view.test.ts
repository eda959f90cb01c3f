import {expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.ts';
import {drawBoard} from '../../../source/games/2048/screens/draw-board.ts';
import {spritesAtRest} from '../../../source/games/2048/screens/sprites.ts';
import {depths} from '../../../source/graphics/depth.ts';
import {makeTheme} from '../../../source/graphics/theme.ts';
import {displayable} from '../../../source/terminal/displayable.ts';

const looks = depths.flatMap(depth => [true, false].map(unicode => ({depth, unicode})));
// What an 80×24 window leaves beside the panel.
const room = {width: 59, height: 21};

test.each(looks)('tiles up to 131072 show whole and apart, at depth $depth with Unicode $unicode', look => {
  const theme = makeTheme({...look, lightBackground: false, marks: false, animation: false});
  for (const size of [3, 4, 5, 6, 7, 8]) {
    const tiles = range(size * size).map(cell => 2 ** (17 - (cell % 17)));
    const grid = displayable(drawBoard(size, spritesAtRest({size, tiles}), room, theme), theme);
    expect(grid.lines().join('\n').match(/\d+/g).map(Number)).toEqual(tiles);
    expect(grid.width).toBeLessThanOrEqual(room.width);
    expect(grid.height).toBeLessThanOrEqual(room.height);
  }
});
