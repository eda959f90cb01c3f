import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {openParlour} from '../support/in-process.ts';

async function atPrompt() {
  const parlour = await openParlour({args: ['zero']});
  await parlour.press('o');
  return {...parlour, typed: () => /Path or code: ?(.*?) *( {2}.*)?$/m.exec(parlour.screen())[1]};
}

const family = '👩‍👩‍👧';

test.each([
  ['Home and End', [...'bc', 'home', 'a', 'end', 'd'], 'abcd'],
  ['Delete', [...'abc', 'home', 'delete', 'right', 'delete', 'delete'], 'b'],
  ['arrows stop at the ends', [...'ab', 'right', 'right', 'c', ...Array(6).fill('left'), 'backspace', 'x'], 'xabc'],
  ['Backspace takes a whole emoji', ['a', '😀', 'backspace', 'b'], 'ab'],
  ['Backspace takes a whole joined emoji', ['a', ...family, 'b', 'left', 'backspace'], 'ab'],
  ['Delete takes a letter with its accent', ['e', '\u0301', 'x', 'home', 'delete'], 'x'],
  ['an arrow steps over a whole emoji', ['😀', 'left', 'a', 'right', 'b', 'left', 'backspace'], 'ab'],
  ['other alphabets are typed as they are', [...'Яλ７q'], 'Яλ７q'],
  ['Ctrl+U clears', [...'abc', 'ctrl+u', 'd'], 'd'],
])('%s', async (_, keys, text) => {
  const {press, typed} = await atPrompt();
  await press(...keys);
  expect(typed()).toBe(text);
});

test('Tab completes a path as far as the names agree, and then lists them', async () => {
  const {user, press, typed, screen, sees} = await atPrompt();
  mkdirSync(join(user.folder, 'my boards'));
  for (const name of ['week 1.csv', 'week 2.csv']) writeFileSync(join(user.folder, 'my boards', name), '1,2\n3,4\n');
  await press('m', 'tab', 'tab');
  expect(typed()).toBe('my boards/week');
  await press('tab');
  expect(screen()).toContain('week 1.csv  week 2.csv');
  await press('2', 'tab', 'enter');
  await sees('board week 2');
});

test('a paste goes in at the caret, with its control characters made harmless', async () => {
  const {press, paste, typed} = await atPrompt();
  await press(...'ad', 'left');
  paste('b\x1bc');
  expect(typed()).toBe('ab\ufffdcd');
});
