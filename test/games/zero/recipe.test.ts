import fc from 'fast-check';
import {expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.ts';
import {
  dailyRecipe,
  difficulties,
  looksLikeCode,
  makeCode,
  parseCode,
} from '../../../source/games/zero/rules/recipe.ts';

const anyRecipe = fc.record({
  size: fc.integer({min: 3, max: 9}),
  difficulty: fc.constantFrom(...difficulties),
  seed: fc.oneof(fc.nat(1e9), fc.maxSafeNat()),
});

const anyCode = anyRecipe.map(makeCode);

test('a code is read back in either letter case', () => {
  fc.assert(
    fc.property(anyRecipe, recipe => {
      expect(parseCode(makeCode(recipe))).toEqual(recipe);
      expect(parseCode(makeCode(recipe).toLowerCase())).toEqual(recipe);
    }),
  );
});

test('a code is safe in a file name and is never a number', () => {
  fc.assert(fc.property(anyCode, code => /^[A-Z][A-Z\d-]+$/.test(code) && looksLikeCode(code)));
});

test('the code of a fresh board has at most 11 characters', () => {
  expect(makeCode({size: 9, difficulty: 'hard', seed: 1e9 - 1})).toHaveLength(11);
});

test('a code with any one character wrong is refused', () => {
  const characters = range(36).map(digit => digit.toString(36).toUpperCase());
  fc.assert(
    fc.property(anyCode, code => {
      const typos = [...code].flatMap((_, place) => characters.map(typed => [...code].with(place, typed).join('')));
      expect(typos.filter(typo => typo !== code && parseCode(typo))).toEqual([]);
    }),
  );
});

test('a code with two neighbours swapped is refused', () => {
  fc.assert(
    fc.property(anyCode, code => {
      const swaps = range(code.length - 1).map(at => code.slice(0, at) + code[at + 1] + code[at] + code.slice(at + 2));
      expect(swaps.filter(swap => swap !== code && parseCode(swap))).toEqual([]);
    }),
  );
});

test.each(['H7-O0IL1', 'E2-22', 'N5-2', `H9-${'Z'.repeat(400)}`])('%.12s is taken for a mistyped code', text => {
  expect([looksLikeCode(text), parseCode(text)]).toEqual([true, undefined]);
});

test.each(['', '4', '3e5', 'board4.csv', 'h7-abc.csv', 'boards/h7-abc'])('"%s" is not taken for a code', text => {
  expect([looksLikeCode(text), parseCode(text)]).toEqual([false, undefined]);
});

test('each day has its own board, and the weekday sets its size and difficulty', () => {
  expect(dailyRecipe('2026-12-25')).toEqual({size: 5, difficulty: 'hard', seed: 20261225});
  expect(dailyRecipe('2027-01-01')).toEqual({size: 5, difficulty: 'hard', seed: 20270101});
  expect(dailyRecipe('2026-12-28')).toEqual({size: 4, difficulty: 'normal', seed: 20261228});
});
