import {expect, test} from 'vitest';
import {drawHistogram} from '../../../source/games/candy/charts/histogram.ts';
import {themeOf} from './support.ts';

test('the histogram has a bar for each length, in proportion, on labelled axes', () => {
  expect(drawHistogram([0, 0, 2, 1, 1], {width: 25, height: 4}, themeOf({depth: 'none'})).lines()).toEqual([
    ' 50.0% ┤    ████',
    ' 25.0% ┤    ████████████',
    '       └──┬───┬───┬───┬─',
    ' turns    1   2   3   4',
  ]);
});
