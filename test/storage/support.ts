import {readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {expect} from 'vitest';
import {movesDone} from '../../source/engine/history.ts';
import {twenty48Game} from '../../source/games/2048/rules/game-rules.ts';
import {beginSession, resumeSession} from '../../source/storage/autosave.ts';
import {openStore} from '../../source/storage/store.ts';

export const setup = {size: 8, rules: 'standard', seed: 1};
export const result = {id: 'one', game: 'zero', finishedAt: 1, assisted: false, won: true, score: 16};

/** One copy of the program, looking at a home. */
export function copyAt(home, open = report => openStore(report, home)) {
  const warnings = [];
  const store = open(warning => warnings.push(warning));
  const playing =
    session =>
    (...moves) => {
      for (const move of moves) expect(session.perform({move})).toBeUndefined();
      return session;
    };
  return {
    ...store,
    warnings,
    begin: (changes = {}) => playing(beginSession(store, twenty48Game, {...setup, ...changes})),
    resume: async () => playing(resumeSession(store, twenty48Game, await store.saves.loadLatest(twenty48Game))),
    savedMoves: () =>
      store.saves
        .list()
        .flatMap(({path}) => store.saves.read(twenty48Game, path) ?? [])
        .map(({game}) => movesDone(game.history).join(' '))
        .sort(),
  };
}

/** Slides round and round until the game is over, or until `enough` is true of its state. */
export function circle(session, enough = _ => false) {
  for (let turn = 0; !session.over && !enough(session.state); turn++) {
    session.perform({move: ['left', 'up', 'right', 'down'][turn % 4]});
  }
  return session;
}

export const contentsOf = folder =>
  readdirSync(folder, {recursive: true})
    .map(name => join(folder, name))
    .filter(path => statSync(path).isFile())
    .map(path => readFileSync(path, 'utf8'));

/** What editors do to a text file. */
export const edits = {
  'a byte-order mark': text => `\ufeff${text}`,
  CRLF: text => text.replaceAll('\n', '\r\n'),
  CR: text => text.replaceAll('\n', '\r'),
  'blank lines': text => `\n${text.replaceAll('\n', ' \n\t\r\n')}`,
  'no last line end': text => text.trimEnd(),
  'UTF-16': text => Buffer.from(`\ufeff${text}`, 'utf16le'),
};
