import {expect, test} from 'vitest';
import {numberIn, parseTable} from '../../source/io/csv.ts';

test("a spreadsheet's apostrophe before a number is ignored", () => {
  expect(["'-2", "'+3", '’−4', "'", "'x"].map(numberIn)).toEqual([-2, 3, -4, undefined, undefined]);
});

test('ragged rows keep their cells and line numbers, after empty lines and quoted line ends too', () => {
  expect(parseTable('"a,\nb",c\n\n1,2,3\n,,\n4').map(({line, cells}) => [line, ...cells])).toEqual([
    [2, 'a,\nb', 'c'],
    [4, '1', '2', '3'],
    [6, '4'],
  ]);
});
