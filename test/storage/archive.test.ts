import {readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {movesDone} from '../../source/engine/history.ts';
import {twenty48Game} from '../../source/games/2048/rules/game-rules.ts';
import {resumeSession} from '../../source/storage/autosave.ts';
import {scratchFolder} from '../support/command.ts';
import {circle, copyAt, result} from './support.ts';

test('a finished game moves from the saves to the history, with every move', async () => {
  const home = scratchFolder();
  const {game} = circle(copyAt(home).begin({size: 3})());
  const {archive, saves} = copyAt(home);
  expect(saves.list()).toEqual([]);
  expect(archive.all()).toMatchObject([{id: game.id, usedUndo: false, details: {size: 3}}]);
  expect(movesDone((await archive.load(twenty48Game, game.id)).history)).toEqual(movesDone(game.history));
});

test('of two endings, the history keeps the better one and its moves', async () => {
  const copy = copyAt(scratchFolder());
  const session = copy.begin({size: 3})();
  const scores = [];
  for (const opening of [['up', 'down', 'up', 'down'], [], ['up', 'down', 'up', 'down']]) {
    session.perform('restart');
    for (const move of opening) session.perform({move});
    scores.push(circle(session).state.score);
  }
  const best = Math.max(...scores);
  expect([scores[0], scores.at(-1)]).not.toContain(best);
  expect([...copy.archive.latest()]).toMatchObject([{score: best}]);
  expect((await copy.archive.load(twenty48Game, session.game.id)).history.present.score).toBe(best);
  expect(copy.saves.list()).toEqual([]);
});

test('an undo is remembered across a resume, though its move is forgotten', async () => {
  const copy = copyAt(scratchFolder());
  const play = copy.begin({size: 4});
  play('left').perform('undo');
  play('right');
  await copy.resume();
  circle((await copy.resume())());
  expect(copy.archive.all()).toMatchObject([{usedUndo: true}]);
});

test('a removed game leaves the list and the disk, and still counts in the records', () => {
  const home = scratchFolder();
  const copy = copyAt(home);
  copy.results.add(result);
  circle(copy.begin({size: 3})());
  const [played, old] = copy.archive.all();
  expect([played, old].map(each => copy.archive.hasMoves(each))).toEqual([true, false]);
  copy.archive.remove(played);
  expect([[...copyAt(home).archive.latest()], copy.archive.hasMoves(played)]).toEqual([[old], false]);
  copy.archive.remove(old);
  expect([copy.archive.all().length, copy.results.all().length]).toEqual([0, 2]);
});

test('an id that looks like a path stays inside the history', () => {
  const home = scratchFolder();
  const copy = copyAt(home);
  const {game} = copy.begin({size: 3})();
  circle(resumeSession(copy, twenty48Game, {game: {...game, id: '../../out'}}));
  expect(readdirSync(join(home, 'history'))).toEqual(['2048-%2e%2e%2f%2e%2e%2fout.jsonl']);
});

test('when the history cannot be written, the game is recorded and waits among the saves', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'history'), '');
  const copy = copyAt(home);
  circle(copy.begin({size: 3})());
  expect([copy.results.all().length, copy.saves.list().length]).toEqual([1, 1]);
  expect(copy.warnings).toEqual([expect.stringContaining('not in the history')]);
});
