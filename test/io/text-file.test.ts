import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {parseBoard} from '../../source/games/zero/files/board-file.ts';
import {parseFile} from '../../source/io/text-file.ts';
import {newUser} from '../support/command.ts';

function read(bytes) {
  const path = join(newUser().folder, 'board.csv');
  writeFileSync(path, bytes);
  return parseFile(path, parseBoard).board.flat();
}

test('a Windows-1252 file reads when only its title has accents', () => {
  expect(read(Buffer.from('Défi de Noël \x96 été\r\n2\r\n1;-2\r\n3;4\r\n', 'latin1'))).toEqual([1, -2, 3, 4]);
});

test.each([
  ['a Windows-1252 dash for a minus', Buffer.from('2\n1,\x962\n3,4', 'latin1')],
  ['such a dash in every value of a spare first row', Buffer.from('2\n\x961,\x962\n3,4\n5,6', 'latin1')],
  ['such dashes above a row that could be one number', Buffer.from('\x961,\x962\n0,0', 'latin1')],
  ['such a dash before the only value', Buffer.from('\x964', 'latin1')],
  ['a Windows-1252 no-break space', Buffer.from('1,2\xa0\n3,4', 'latin1')],
  ['UTF-16 with no byte-order mark', Buffer.from('1,2\n3,4', 'utf16le')],
])('%s is refused, with advice', (_, bytes) => {
  expect(() => read(bytes)).toThrow('save it as UTF-8');
});

test('a fault in a UTF-8 file gets no advice on encodings', () => {
  expect(() => read(Buffer.from('Café\n1,x\n3,4'))).toThrow(/-9 to 9\.$/);
});
