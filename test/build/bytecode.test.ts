import {spawnSync} from 'node:child_process';
import {cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Script} from 'node:vm';
import {expect, test} from 'vitest';
import {root, scratchFolder} from '../support/command.ts';

const bytecodeName = `${process.version}-${process.platform}-${process.arch}.bytecode`;

/** The real starter and warm-up, beside a tiny program. */
function install() {
  const folder = scratchFolder();
  const dist = join(folder, 'dist');
  mkdirSync(dist);
  for (const name of ['cli.js', 'warm-up.js', 'package.json']) cpSync(join(root, 'dist', name), join(dist, name));
  const write = word => writeFileSync(join(dist, 'program.js'), `(function () { process.stdout.write('${word}'); })`);
  const start = (...args) => {
    const env = {XDG_CACHE_HOME: join(folder, 'cache')};
    return spawnSync(process.execPath, args.length ? args : [join(dist, 'cli.js')], {env, encoding: 'utf8'}).stdout;
  };
  write('first');
  return {folder, dist, write, start, bytecode: join(dist, bytecodeName)};
}

test('a Node with no bytecode makes it once, and leaves that of another Node alone', () => {
  const {dist, start, bytecode} = install();
  writeFileSync(join(dist, 'v1.0.0-linux-x64.bytecode'), 'other');
  expect(start()).toBe('first');
  const made = statSync(bytecode).mtimeMs;
  expect(start()).toBe('first');
  expect(statSync(bytecode).mtimeMs).toBe(made);
  expect(readdirSync(dist).filter(name => name.includes('bytecode'))).toHaveLength(2);
});

test('bytecode does not outlive an edit, even one that keeps the length', () => {
  const {write, start} = install();
  start();
  write('José');
  expect(start()).toBe('José');
  write('other');
  start();
  write('again');
  expect(start()).toBe('again');
});

test('bytecode that V8 rejects is made again', () => {
  const {dist, start, bytecode} = install();
  const damaged = Buffer.concat([readFileSync(join(dist, 'program.js')), Buffer.alloc(200)]);
  writeFileSync(bytecode, damaged);
  expect(start()).toBe('first');
  expect(readFileSync(bytecode)).not.toEqual(damaged);
});

test('bytecode that is damaged anywhere, or cut short, is made again', () => {
  const {start, bytecode} = install();
  start();
  const sound = readFileSync(bytecode);
  const flipped = share => sound.map((byte, index) => (index === Math.floor(share * sound.length) ? ~byte : byte));
  for (const damaged of [flipped(0.4), flipped(0.9), sound.subarray(0, -8)]) {
    writeFileSync(bytecode, damaged);
    expect(start()).toBe('first');
    expect(readFileSync(bytecode).equals(damaged)).toBe(false);
  }
});

test('bytecode that cannot be saved is tried once in each folder, and not again for an hour', () => {
  const {folder, dist, start, bytecode} = install();
  const tries = join(folder, 'tries');
  writeFileSync(join(dist, 'warm-up.js'), `require('fs').appendFileSync(${JSON.stringify(tries)}, 'x')`);
  expect([start(), start(), readFileSync(tries, 'utf8')]).toEqual(['first', 'first', 'xx']);
  utimesSync(`${bytecode}.tried`, 0, Date.now() / 1000 - 3700);
  expect([start(), readFileSync(tries, 'utf8')]).toEqual(['first', 'xxx']);
});

test('a user with no home folder can play, and is told how to keep games', () => {
  const folder = scratchFolder();
  // Only root could become such a user, so this does what Node does for one.
  writeFileSync(
    join(folder, 'homeless.cjs'),
    `const os = require('os'), fail = () => { throw new Error('uv_os_homedir returned ENOENT'); };
     Object.assign(os, {userInfo: fail, homedir: () => process.env.HOME ?? fail()});
     require(${JSON.stringify(join(root, 'dist', 'cli.js'))});`,
  );
  const play = env =>
    spawnSync(process.execPath, ['homeless.cjs', '2048', '--seed', '5'], {
      cwd: folder,
      env,
      input: 'h\nj\nq\n',
      encoding: 'utf8',
    });
  expect(play({PARLOUR_HOME: folder})).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('--resume'),
  });
  expect(play({XDG_DATA_HOME: '/dev/null'})).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('set PARLOUR_HOME'),
  });
});

test('a start with flags for Node makes no bytecode', () => {
  const {dist, start, bytecode} = install();
  expect(start('--max-old-space-size=500', join(dist, 'cli.js'))).toBe('first');
  expect(existsSync(bytecode)).toBe(false);
});

test('where the package is read-only, the bytecode is kept in the cache folder', () => {
  const {folder, start} = install();
  // Permissions would not stop root.
  const readOnly = join(folder, 'read-only.cjs');
  writeFileSync(
    readOnly,
    `const fs = require('fs'), write = fs.writeFileSync;
     fs.writeFileSync = (path, data) => { if (path.includes('dist')) throw new Error('EACCES'); write(path, data); };
     require('./dist/cli.js');`,
  );
  expect(start(readOnly)).toBe('first');
  expect(readdirSync(join(folder, 'cache', 'parlour'))).toEqual([bytecodeName]);
});

test('the real warm-up leaves bytecode that V8 accepts, with far more in it than a script that has not run', () => {
  const folder = scratchFolder();
  const program = join(root, 'dist', 'program.js');
  const warmUp = spawnSync(process.execPath, [join(root, 'dist', 'warm-up.js'), folder], {env: {}, encoding: 'utf8'});
  expect(warmUp).toMatchObject({status: 0, stdout: '', stderr: ''});
  const source = readFileSync(program, 'utf8');
  const twoCopies = readFileSync(join(folder, bytecodeName)).subarray(source.length);
  expect(twoCopies.length / 2).toBeGreaterThan(3 * new Script(source).createCachedData().length);
  const check = `const [source, kept] = process.argv.slice(1).map(path => fs.readFileSync(path));
    new vm.Script(String(source), {cachedData: kept.subarray((source.length + kept.length) / 2)}).cachedDataRejected`;
  const args = ['-p', check, program, join(folder, bytecodeName)];
  expect(spawnSync(process.execPath, args, {env: {}, encoding: 'utf8'}).stdout).toBe('false\n');
});
