import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {copyFileSync, linkSync, readdirSync, readFileSync, watch} from 'node:fs';
import {join} from 'node:path';
import {PNG} from 'pngjs';
import {expect, test} from 'vitest';
import {cli, newUser, root} from '../support/command.ts';

const layout = join(root, 'boards', 'candy', 'current.json');
const bytesOf = (user, args) => spawnSync(process.execPath, [cli, ...args], {cwd: user.folder, env: user.env}).stdout;

test.each([
  'candy simulate --layout mine.json --out ./mine.json',
  'candy simulate --layout mine.json --chart linked.png',
  'candy board --layout mine.json --out linked.png',
])('`%s` leaves its input alone', command => {
  const user = newUser();
  copyFileSync(layout, join(user.folder, 'mine.json'));
  linkSync(join(user.folder, 'mine.json'), join(user.folder, 'linked.png'));
  const {status, stderr} = user.run(command.split(' '));
  expect([status, stderr]).toEqual([1, expect.stringContaining('the input mine.json')]);
  expect(readdirSync(user.folder).sort()).toEqual(['linked.png', 'mine.json']);
  expect(readFileSync(join(user.folder, 'linked.png'))).toEqual(readFileSync(layout));
});

test('a command says when it replaces a file, on standard error beside JSON', () => {
  const user = newUser();
  expect(user.run(['candy', 'simulate']).stdout).toContain('Wrote candyland.csv');
  expect(user.run(['candy', 'simulate']).stdout).toContain('Replaced candyland.csv');
  expect(user.run(['candy', 'simulate', '--json']).stderr).toContain('Replaced candyland.csv');
});

test('`--out -` writes the file, and nothing else, to standard output', () => {
  const user = newUser();
  const simulate = ['candy', 'simulate', '--seed', 1, '--games', 200_000];
  const {stdout, stderr} = user.run([...simulate, '--out', '-']);
  expect(PNG.sync.read(bytesOf(user, ['candy', 'board', '--out', '-'])).width).toBeGreaterThan(500);
  expect(readdirSync(user.folder)).toEqual([]);
  user.run(simulate);
  expect(stdout === readFileSync(join(user.folder, 'candyland.csv'), 'utf8')).toBe(true);
  expect(stderr).toContain('200,000 games');
});

test('Ctrl+C in the middle of a write leaves no draft', async () => {
  const user = newUser();
  const script = `import {AtomicFile} from '${root}source/io/atomic-write.ts'; new AtomicFile('a'); setInterval(() => {}, 1000);`;
  const loader = join(root, 'node_modules', 'tsx', 'dist', 'loader.mjs');
  const watcher = watch(user.folder);
  const child = spawn(process.execPath, ['--import', loader, '--input-type=module', '-e', script], {cwd: user.folder});
  await once(watcher, 'change');
  watcher.close();
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(readdirSync(user.folder)).toEqual([]);
});
