import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {movesDone} from '../../source/engine/history.ts';
import {range} from '../../source/engine/lists.ts';
import {Random} from '../../source/engine/random.ts';
import {twenty48Game} from '../../source/games/2048/rules/game-rules.ts';
import {commonSettings} from '../../source/storage/common-settings.ts';
import {openStore} from '../../source/storage/store.ts';
import {cli, newUser} from '../support/command.ts';
import {eventually, play} from '../support/player.ts';

const circling = count =>
  range(count)
    .map(index => `${'hklj'[index % 4]}\n`)
    .join('');
const lastScore = text => Number([...text.matchAll(/Score: (\d+)\n/g)].at(-1)[1]);

function start(user, args) {
  const child = spawn(process.execPath, [cli, ...args.map(String)], {cwd: user.folder, env: user.env});
  const run = {child, output: '', ended: once(child, 'close')};
  child.stdout.on('data', text => (run.output += text));
  child.stdin.on('error', () => {});
  return run;
}

function savedGames(user) {
  const {saves} = openStore(warning => expect.fail(warning), user.home);
  return saves.list().map(({path}) => saves.read(twenty48Game, path).game);
}

/** Runs with a limit on the size of files, so that a write fails part-way as on a full disk. */
const runCramped = (user, args, input) =>
  spawnSync('bash', ['--norc', '-c', 'ulimit -f 2; exec "$@"', '-', process.execPath, cli, ...args], {
    cwd: user.folder,
    env: user.env,
    input,
    encoding: 'utf8',
  });

test('killed at random moments, the game never loses a move that was shown', async () => {
  const user = newUser();
  const random = Random.seeded(4);
  for (let kill = 0; kill < 10; kill++) {
    const run = start(user, ['2048', ...(kill === 0 ? ['--size', 8, '--seed', 1] : ['--resume'])]);
    run.child.stdin.write(circling(5000));
    await eventually(() => /Score: [1-9]/.test(run.output));
    await sleep(random.below(40));
    run.child.kill('SIGKILL');
    await run.ended;
    const games = savedGames(user);
    expect(games).toHaveLength(1);
    expect(games[0].history.present.score).toBeGreaterThanOrEqual(lastScore(run.output));
    expect(openStore(() => {}, user.home).bests.get({key: '2048-standard-8', better: 'higher'})).toBeGreaterThanOrEqual(
      lastScore(run.output),
    );
  }
});

test('copies that resume one save together each keep all their moves', async () => {
  const user = newUser();
  user.run(['2048', '--size', 8, '--seed', 1], circling(8));
  const runs = range(5).map(() => start(user, ['2048', '--resume']));
  await Promise.all(runs.map(run => eventually(() => run.output.includes('Move?'))));
  for (const [index, run] of runs.entries()) run.child.stdin.end(circling(200 + 40 * index));
  await Promise.all(runs.map(run => run.ended));
  const games = savedGames(user);
  expect(games.map(game => game.history.present.score).sort()).toEqual(runs.map(run => lastScore(run.output)).sort());
  expect(games.every(game => game.setup.seed === 1 && movesDone(game.history).length > 200)).toBe(true);
});

test('copies that finish games together record every one', async () => {
  const user = newUser();
  const runs = range(6).map(() => start(user, ['candy', '--humans', 0]));
  for (const run of runs) run.child.stdin.end('y\n'.repeat(19));
  await Promise.all(runs.map(run => run.ended));
  expect(user.json(['stats'])[0].candy.played).toBe(120);
  expect(readdirSync(join(user.home, 'saves'))).toEqual([]);
});

test("copies that change different settings keep each other's", () => {
  const {home} = newUser();
  const [one, other, later] = range(3).map(() => openStore(() => {}, home).settings);
  expect([one.get(commonSettings.mouse), other.get(commonSettings.volume)]).toEqual([true, 50]);
  one.set(commonSettings.volume, 80);
  other.set(commonSettings.mouse, false);
  expect([later.get(commonSettings.mouse), later.get(commonSettings.volume)]).toEqual([false, 80]);
});

test('when a write fails part-way, the game goes on with a warning and the save stays sound', () => {
  const user = newUser();
  const {status, stdout, stderr} = runCramped(user, ['2048', '--size', '8', '--seed', '1'], circling(400));
  expect([status, stderr]).toEqual([
    0,
    'parlour: The game is not saved: the file would pass the size limit. You can play on.\n',
  ]);
  const [game] = savedGames(user);
  expect(movesDone(game.history).length).toBeGreaterThan(100);
  expect(lastScore(stdout)).toBeGreaterThan(game.history.present.score);
  expect(readdirSync(join(user.home, 'saves'))).toHaveLength(1);
});

test('when the records cannot grow, none is damaged and the game waits among the saves', () => {
  const user = newUser();
  const {stderr} = runCramped(user, ['2048', '--size', '3', '--seed', '1'], `${circling(120)}n\n`.repeat(25));
  expect(stderr).toContain('The result is not recorded');
  const stats = user.run(['stats', '--json']);
  expect(stats.stderr).toBe('');
  expect(readdirSync(join(user.home, 'records'))).toEqual(['results.jsonl']);
  expect(JSON.parse(stats.stdout)['2048'].played + savedGames(user).length).toBe(25);
});

test('an image that cannot be written whole leaves the older one as it was', () => {
  const user = newUser();
  writeFileSync(join(user.folder, 'boardimage9-1.jpg'), 'older');
  expect(runCramped(user, ['zero', 'images', '9']).status).toBe(1);
  expect(readdirSync(user.folder)).toEqual(['boardimage9-1.jpg']);
  expect(readFileSync(join(user.folder, 'boardimage9-1.jpg'), 'utf8')).toBe('older');
});

test('with a home that cannot be written, the screen says so and play goes on', async () => {
  const user = newUser();
  writeFileSync(user.home, '');
  const player = play(user, ['zero', 4]);
  await player.sees('Turns left: 8');
  player.press('7', 'enter');
  await player.sees('The game is not saved');
  player.press('6', 'enter');
  await player.sees('Turns left: 6');
  expect(player.screen()).toContain('Not saved');
  player.press('s', 'y');
  await player.sees('Points:');
});
