import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {range} from '../../source/engine/lists.ts';
import {isNarrow} from '../../source/terminal/text-width.ts';

test('text that takes the quick way is measured as the slow way would', () => {
  const narrow = range(0x10000)
    .map(code => String.fromCharCode(code))
    .filter(isNarrow);
  expect(narrow).toContain('✓');
  expect(narrow.filter(character => stringWidth(character) !== 1)).toEqual([]);
  expect([...new Intl.Segmenter().segment(narrow.join(''))]).toHaveLength(narrow.length);
});
