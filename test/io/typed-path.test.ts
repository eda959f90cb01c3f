import {writeFileSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {parseTypedPath} from '../../source/io/typed-path.ts';
import {scratchFolder} from '../support/command.ts';

test.each([
  ["'/a/week 1.csv' ", '/a/week 1.csv'],
  ['"/a/week \\"1\\" \\$.csv"', '/a/week "1" $.csv'],
  ['/a/week\\ \\(1\\).csv ', '/a/week (1).csv'],
  ["'/a/Bob'\\''s.csv'", "/a/Bob's.csv"],
  [`'/a/Bob'"'"'s.csv'`, "/a/Bob's.csv"],
  ["'/a/Bob's.csv'", "/a/Bob's.csv"],
  ["/a/Bob\\'s.csv", "/a/Bob's.csv"],
  ["Bob's and Ann's.csv", "Bob's and Ann's.csv"],
  ['file:///a/Jos%C3%A9%201.csv\r\n', '/a/José 1.csv'],
  ["'file://laptop/a/b.csv'", '/a/b.csv'],
  ['~/my\\ boards', join(homedir(), 'my boards')],
  ["~/'my boards'", join(homedir(), 'my boards')],
  ['my boards', 'my boards'],
])('%j is the path %j', (typed, path) => {
  expect(parseTypedPath(typed)).toBe(path);
});

test('a file whose name really holds a backslash is found as typed', () => {
  const path = join(scratchFolder(), 'odd\\ name');
  writeFileSync(path, '');
  expect(parseTypedPath(path)).toBe(path);
});
