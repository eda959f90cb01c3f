import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Problem} from '../../../source/engine/problem.ts';
import {loadLayout} from '../../../source/games/candy/files/load-layout.ts';
import {deckOf} from '../../../source/games/candy/rules/cards.ts';
import {checkFinishable} from '../../../source/games/candy/rules/finishable.ts';
import {editions} from '../../../source/games/candy/rules/layout.ts';
import {checkLayout, parseLayout} from '../../../source/games/candy/rules/parse-layout.ts';
import {layoutWarnings} from '../../../source/games/candy/rules/validate-layout.ts';
import {scratchFolder} from '../../support/command.ts';
import {anySetup, current, layoutOf, pathOf, standard} from './support.ts';

test.each([
  ['current', 83, 44],
  ['2010', 133, 64],
  ['classic', 134, 66],
])('the %s edition has %i squares and %i cards', (name, squares, cards) => {
  const layout = loadLayout(name);
  expect([layout.squares.length, deckOf(layout).length]).toEqual([squares, cards]);
});

test('a mistyped edition is answered with the choices', () => {
  expect(() => loadLayout('clasic')).toThrow('Choose current, 2010, classic or a file.');
});

test('a layout needs only squares and a deck, in any case of letters and with colours of its own', () => {
  const layout = checkLayout({squares: [' Red', 'PINK', 'pink'], deck: {singles: {Pink: 2}}});
  expect(layout).toMatchObject({squares: ['red', 'pink', 'pink'], shortcuts: [], deck: {singles: {pink: 2}}});
  expect(deckOf(layout).map(({kind}) => kind)).toEqual(['single', 'single']);
});

test('a saved layout reads back the same', () => {
  fc.assert(fc.property(anySetup, ({layout}) => void expect(parseLayout(JSON.stringify(layout))).toEqual(layout)));
});

describe('a bad layout is refused with the field and the cause', () => {
  test.each([
    [{squares: undefined}, 'squares must be a list of colours and pictures'],
    [{squares: []}, 'squares must not be empty.'],
    [{squares: ['red', 7]}, 'squares[1] must be text in quotes, not 7.'],
    [{squares: ['red', '\x1b[2J']}, 'squares[1] must not hold control characters.'],
    [{squares: pathOf(1001)}, 'squares has more than the limit of 1,000 squares.'],
    [{squares: ['gren', 'red', 'gren']}, 'squares has "gren" on squares 1 and 3.'],
    [{squares: ['blue', 'red.']}, 'squares has "red." on square 2. For the colour, write "red".'],
    [{loseturn: [3]}, 'loseturn is not a known field; the fields are name, squares, shortcuts, loseTurn'],
    [{loseTurn: ['3']}, 'loseTurn[0] must be a whole number, not the text "3".'],
    [{loseTurn: [2.5]}, 'loseTurn[0] must be a whole number, not 2.5.'],
    [{loseTurn: [12]}, 'loseTurn[0] is 12, but must be a square from 1 and before the castle, square 12.'],
    [{loseTurn: [3], stuck: [3]}, 'stuck[0] is 3, which loseTurn[0] already uses.'],
    [{squares: ['mint', 'red'], stuck: [1]}, 'a stuck square needs one colour.'],
    [{shortcuts: [{from: 1}]}, 'shortcuts[0].to is missing.'],
    [{shortcuts: [[1, 5]]}, 'shortcuts[0] must be an object with the fields from and to, not a list.'],
    [{shortcuts: [{from: 1, to: 13}]}, 'shortcuts[0].to is 13, but the squares run from 1 to 12.'],
    [{shortcuts: [{from: 4, to: 4}]}, 'shortcuts[0] starts and ends on square 4.'],
    [{deck: {}}, 'deck has no cards.'],
    [{deck: {singles: {red: -1}}}, 'deck.singles.red must be 0 or more, not -1.'],
    [{deck: {singles: {red: 1, Red: 2}}}, 'deck.singles names a colour twice.'],
    [{deck: {doubles: {rde: 1}}}, 'deck.doubles names the colour "rde", which no square has.'],
    [{deck: {singles: {red: 1e12}}}, 'deck has more than the limit of 1,000 cards'],
  ])('%#: $1', (changes, message) => expect(() => layoutOf(changes)).toThrow(message));

  test.each([
    ['', 'the file is empty.'],
    ['[]', 'the layout must be an object'],
    ['{\n"squares": ["red",\n]}', 'line 3, column 1: not valid JSON: remove the comma before "]".'],
    ['{\n"squares": [red]}', 'line 2, column 13: not valid JSON: "red]}" is not expected here'],
    ['{\n"name": "a"\n"squares": []}', 'line 3, column 1: not valid JSON'],
    ['{\n“name”: 1}', 'line 2, column 1: not valid JSON'],
    ['{\n"squares": [\n', 'line 2: the JSON ends before its brackets are closed.'],
    ['{"name": "a" // mine\n}', 'line 1, column 14: not valid JSON: "// mine" is not expected here'],
    ['{"name": "a\n}', 'line 1, column 10: not valid JSON'],
    ['{} {}', 'line 1, column 4: not valid JSON'],
  ])('the text %j', (text, message) => expect(() => parseLayout(text)).toThrow(message));

  test('brackets nested without end', () => expect(() => parseLayout('['.repeat(1e6))).toThrow('nested too deeply'));

  test('whatever a field holds', () => {
    const field = fc.constantFrom('squares', 'shortcuts', 'loseTurn', 'stuck', 'deck', 'name');
    const outcome = json => {
      try {
        return checkLayout(json).squares.length > 0;
      } catch (error) {
        return error instanceof Problem;
      }
    };
    fc.assert(fc.property(field, fc.jsonValue(), (name, value) => outcome({...current, [name]: value})));
  });
});

describe('a board on which a pawn may never finish is refused', () => {
  test('when no card frees a stuck square that a pawn can reach', () => {
    const layout = layoutOf({stuck: [3], shortcuts: [{from: 1, to: 3}]});
    expect(() => checkFinishable(layout, standard)).toThrow('stuck on square 3, and no yellow card');
    expect(() => checkFinishable(layoutOf({stuck: [3]}), standard)).not.toThrow();
  });

  test('only under the rules that trap it', () => {
    const layout = layoutOf({squares: ['red', 'blue', 'blue'], deck: {singles: {red: 1}}});
    expect(() => checkFinishable(layout, standard)).not.toThrow();
    expect(() => checkFinishable(layout, {...standard, endExact: true})).toThrow(
      'custom board, end exact: no run of cards leads from square 1 to the castle.',
    );
  });
});

describe('a square that is one slip from a colour gets a warning that names both', () => {
  const warningsFor = (name, deck = {singles: {red: 1, teal: 1}}) =>
    layoutWarnings(layoutOf({squares: [...pathOf(6), name, 'teal'], deck}));

  test.each([
    ['gren', 'green'],
    ['reen', 'green'],
    ['re', 'red'],
    ['bluee', 'blue'],
    ['oorange', 'orange'],
    ['purpel', 'purple'],
    ['erd', 'red'],
    ['yelloe', 'yellow'],
    ['Rainbo', 'rainbow'],
    ['GRÉEN', 'green'],
    ['tael', 'teal'],
  ])('%s for %s', (typed, meant) => {
    expect(warningsFor(typed)).toEqual([
      `square 7 is "${typed.toLowerCase()}", which counts as a picture. Did you mean "${meant}"?`,
    ]);
  });

  test('even when the deck repeats the slip', () => {
    expect(warningsFor('gren', {singles: {gren: 1, teal: 1}})).toEqual([
      'square 7 is "gren", which counts as a colour of its own. Did you mean "green"?',
    ]);
  });

  test('but a colour in capitals, a real picture and the editions get none', () => {
    expect(['GREEN', 'toffee', 'grain', 'der'].flatMap(name => warningsFor(name))).toEqual([]);
    expect(['current', '2010', 'classic'].map(loadLayout).flatMap(layoutWarnings)).toEqual([]);
  });
});

test("any script's digits are digits, in a layout's numbers and in an edition's name, but a name keeps its own", () => {
  const layout = parseLayout('{"name": "۳", "squares": ["red", "red"], "deck": {"singles": {"red": ۱۲}}}');
  expect(layout).toMatchObject({name: '۳', deck: {singles: {red: 12}}});
  expect(loadLayout('२०१०').name).toBe('2010');
});

test('a name that is not UTF-8 is refused, with advice', () => {
  const path = join(scratchFolder(), 'mine.json');
  writeFileSync(path, '{"squares": ["crème", "red"], "deck": {"singles": {"red": 1}}}', 'latin1');
  expect(() => loadLayout(path)).toThrow('save it as UTF-8');
});

test.each(editions)('the %s edition, which is not checked when it is loaded, can be finished under any rules', name => {
  for (const forwardOnly of [false, true]) {
    for (const endExact of [false, true])
      expect(() => checkFinishable(loadLayout(name), {forwardOnly, endExact})).not.toThrow();
  }
});
