import {expect, test} from 'vitest';
import {asciiDigits, ordinal} from '../../source/engine/words.ts';

test('the digits of every numbering system that has decimal digits become 0 to 9', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map(numberingSystem => (9876543210).toLocaleString('en', {numberingSystem, useGrouping: false}))
    .filter(text => /^\p{Nd}+$/u.test(text));
  expect(written.length).toBeGreaterThan(50);
  expect(new Set(written.map(asciiDigits))).toEqual(new Set(['9876543210']));
});

test('other characters are left alone, even those that stand for numbers', () => {
  expect(asciiDigits('-۷ é ² ½ Ⅳ 五 😀')).toBe('-7 é ² ½ Ⅳ 五 😀');
});

test('places are written as in English', () => {
  expect([1, 2, 3, 4, 11, 12, 20, 22, 101, 113].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 20th 22nd 101st 113th',
  );
});
