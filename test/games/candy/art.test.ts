import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.ts';
import {drawBoard, drawWholeBoard, pawnMark, pawnStyle} from '../../../source/games/candy/art/board.ts';
import {drawCard} from '../../../source/games/candy/art/card.ts';
import {drawHistogram} from '../../../source/games/candy/art/histogram.ts';
import {fitTo, paintOf} from '../../../source/games/candy/art/palette.ts';
import {cellAt} from '../../../source/games/candy/art/symbols.ts';
import {trackFor} from '../../../source/games/candy/art/track.ts';
import {editions, loadLayout} from '../../../source/games/candy/load-layout.ts';
import {routeOf} from '../../../source/games/candy/rules/route.ts';
import {squaresOf, standardColours} from '../../../source/games/candy/rules/squares.ts';
import {depths} from '../../../source/graphics/depth.ts';
import {makeTheme} from '../../../source/graphics/theme.ts';
import {displayable} from '../../../source/terminal/displayable.ts';
import {cardNamed, current, layoutOf, pathOf} from './support.ts';

const themeOf = (changes = {}) =>
  makeTheme({depth: 'true', unicode: true, lightBackground: false, marks: false, animation: true, ...changes});
const [small, large] = [
  {width: 80, height: 17},
  {width: 140, height: 33},
];
const looks = [...depths.map(depth => ({depth})), {unicode: false}, {lightBackground: true}];
const textOf = grid => grid.lines().join('\n');

function pawnCells(grid, seat, theme) {
  const {background = -1, effects} = pawnStyle(seat, theme);
  const isPawn = cell => grid.backgrounds[cell] === background && grid.effects[cell] === effects;
  return range(grid.glyphs.length).filter(cell => grid.glyphs[cell] === pawnMark(seat) && isPawn(cell));
}

describe.each(editions)('the %s board', name => {
  const layout = loadLayout(name);

  test.each(looks)('fits whole and shows every square by its letter with %j', look => {
    for (const size of [small, large]) {
      const grid = drawWholeBoard(layout, size, themeOf({...look, marks: true}));
      const {tiles} = trackFor(layout.squares.length, {...size, height: 2 * size.height});
      const shown = tiles.map(({centre}) => cellAt(centre)).map(({x, y}) => grid.glyphs[y * grid.width + x]);
      const letters = squaresOf(layout).map(({name, isPicture}) =>
        isPicture ? '★' : name === 'rainbow' ? '≈' : name[0].toUpperCase(),
      );
      expect(grid).toMatchObject(size);
      expect(shown.slice(1)).toEqual(letters.slice(1));
    }
  });

  test.each(looks)('shows four pawns that share any square with %j', look => {
    const theme = themeOf(look);
    for (const at of range(layout.squares.length + 1)) {
      const pawns = range(4).map(seat => ({seat, at}));
      const grid = drawBoard(layout, pawns, small, theme);
      expect(range(4).map(seat => pawnCells(grid, seat, theme).length)).toEqual([1, 1, 1, 1]);
    }
  });

  test.each(['none', '16'])('needs no character that an ASCII terminal of depth %s lacks', depth => {
    const theme = themeOf({depth, unicode: false});
    expect(textOf(displayable(drawBoard(layout, [{seat: 0, at: 3}], small, theme), theme))).not.toContain('?');
  });
});

test.each(['true', '256', '16'])('squares and pawns all differ in colour at depth %s', depth => {
  const theme = themeOf({depth});
  const colours = [
    ...standardColours.map(paintOf).map(fitTo(theme)),
    ...range(4).map(seat => pawnStyle(seat, theme).background),
  ];
  expect(new Set(colours).size).toBe(10);
});

test('a pawn crossing a bridge is seen on its way', () => {
  const theme = themeOf();
  const route = routeOf({from: 17, landed: 18, to: 25});
  const cells = route.map(at => pawnCells(drawBoard(current, [{seat: 0, at}], large, theme), 0, theme)[0]);
  expect(new Set(cells).size).toBe(route.length);
});

test('a board of any length, in any room, keeps the pawn in focus in view', () => {
  const length = fc.oneof(fc.integer({min: 1, max: 40}), fc.integer({min: 1, max: 1000}));
  const size = fc.record({width: fc.integer({min: 40, max: 220}), height: fc.integer({min: 3, max: 60})});
  const theme = themeOf({depth: 'none'});
  fc.assert(
    fc.property(length, size, fc.nat(), (squares, room, place) => {
      const pawns = [{seat: 0, at: place % (squares + 1)}];
      expect(pawnCells(drawBoard(layoutOf({squares: pathOf(squares)}), pawns, room, theme), 0, theme)).toHaveLength(1);
    }),
    {numRuns: 300},
  );
});

test('names from a layout file reach the screen as plain letters', () => {
  const layout = layoutOf({squares: [...pathOf(40), 'crème 糖🍭', ...pathOf(40)]});
  for (const theme of [themeOf(), themeOf({depth: 'none'})]) {
    expect(textOf(drawWholeBoard(layout, large, theme))).toContain('Creme ??');
    expect(textOf(drawCard(cardNamed(layout, 'Crème 糖🍭'), {width: 14, height: 4}, theme))).toContain('Creme ??');
  }
});

test.each(looks)('a card says what it is with %j', look => {
  const face = card => textOf(drawCard(card, {width: 22, height: 8}, themeOf(look)));
  expect(face(cardNamed(current, 'double orange'))).toContain('Double orange');
  expect(face(cardNamed(current, 'Ice Cream'))).toContain('Ice Cream');
  expect(face(undefined)).toContain('Candy Land');
});

test('the histogram has a bar for each length, in proportion, on labelled axes', () => {
  expect(drawHistogram([0, 0, 2, 1, 1], {width: 25, height: 4}, themeOf({depth: 'none'})).lines()).toEqual([
    ' 50.0% ┤    ████',
    ' 25.0% ┤    ████████████',
    '       └──┬───┬───┬───┬─',
    ' turns    1   2   3   4',
  ]);
});
