import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {newUser} from '../support/command.ts';
import {play} from '../support/player.ts';

const scoreAfter = (args, moves) =>
  [
    ...newUser()
      .run(['2048', ...args], [...moves].join('\n'))
      .stdout.matchAll(/Score: \d+/g),
  ].at(-1)[0];

test('a burst of moves scores as one by one; undo goes to the start, and the best stays', async () => {
  const user = newUser();
  const moves = 'hjlj'.repeat(10);
  const score = scoreAfter(['--seed', 5], moves);
  const player = play(user, ['2048', '--seed', 5]);
  await player.sees('Score: 0');
  player.press(moves);
  await player.sees(score);
  player.press(...Array(40).fill('backspace'));
  await player.sees('Score: 0');
  await player.sees(score.replace('Score', 'Best'));
  player.press(moves);
  await player.sees(score);
});

test('game over can be undone, and the game still counts once', async () => {
  const user = newUser();
  const player = play(user, ['2048', '--size', 3, '--seed', 1]);
  await player.sees('Score: 0');
  player.press('hjlk'.repeat(100));
  await player.sees('Game over');
  player.press('z');
  await player.seesNo('Game over');
  player.press('y');
  await player.sees('Game over');
  expect(user.json(['stats'])[0]['2048']).toMatchObject({played: 1, bestScore: 0, bests: [{size: 3}]});
});

test('the computer hints, then plays until a key is pressed, and sets no best', async () => {
  const player = play(newUser(), ['2048', '--seed', 2]);
  await player.sees('Score: 0');
  player.press('t', 'y');
  await player.sees(/Hint: move (left|right|up|down)/);
  player.press('a', '+', '+', '+');
  await player.sees('64 moves a second');
  await player.sees(/Moves: [2-9]\d/);
  player.press('x');
  await player.sees('Autoplay has stopped');
  await player.sees('Best: 0');
});

test('dragging moves, and the buttons can be clicked', async () => {
  const player = play(newUser(), ['2048', '--seed', 5]);
  await player.sees('Moves: 0');
  player.drag(20, 5, 20, 15);
  await player.sees('Moves: 1');
  await player.click('[ ↑ ]');
  await player.sees('Moves: 2');
  await player.click('[z undo]');
  await player.sees('Moves: 1');
});

test('the volume starts at 50%, muted over ssh, and is remembered; with no device the game says so', async () => {
  const user = newUser();
  const remote = play(user, ['2048']);
  await remote.sees('Music muted over ssh');
  remote.press('u', 'u', 'd', 'u', 'q');
  await remote.status();
  expect(JSON.parse(readFileSync(join(user.home, 'settings', 'volume.json'), 'utf8')).value).toBe(60);
  const local = play(user, ['2048'], {env: {SSH_TTY: '', PATH: ''}});
  await local.sees('Score');
  if (process.platform === 'linux') await local.sees('No sound device');
});

test('restarting a long game asks first', async () => {
  const player = play(newUser(), ['2048', '--size', 8, '--seed', 1]);
  await player.sees('Score: 0');
  player.press('hjlk'.repeat(15), 'r');
  await player.sees('Take back all 60 moves?');
  player.press('h', 'n', 'h');
  await player.sees('Moves: 61');
  player.press('r', 'y');
  await player.sees('Moves: 0');
});
