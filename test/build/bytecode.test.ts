import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cli, scratchFolder} from '../support/command.ts';

/** The real starter, beside a tiny program. */
function install() {
  const folder = scratchFolder();
  const dist = join(folder, 'dist');
  mkdirSync(dist);
  cpSync(cli, join(dist, 'cli.mjs'));
  const write = word => writeFileSync(join(dist, 'program.js'), `(async () => { console.log('${word}'); })`);
  const start = (...flags) => {
    const env = {XDG_CACHE_HOME: join(folder, 'cache')};
    return spawnSync(process.execPath, [...flags, join(dist, 'cli.mjs')], {env, encoding: 'utf8'}).stdout.trim();
  };
  write('first');
  return {
    folder,
    dist,
    write,
    start,
    bytecode: join(dist, `${process.version}-${process.platform}-${process.arch}.bytecode`),
  };
}

test('a Node with no bytecode makes it once, and leaves that of another Node alone', () => {
  const {dist, start, bytecode} = install();
  writeFileSync(join(dist, 'v1.0.0-linux-x64.bytecode'), 'other');
  expect(start()).toBe('first');
  const made = statSync(bytecode).ino;
  expect(start()).toBe('first');
  expect(statSync(bytecode).ino).toBe(made);
  expect(readdirSync(dist).filter(name => name.includes('bytecode'))).toHaveLength(2);
});

test('bytecode does not outlive an edit, even one that keeps the length', () => {
  const {write, start} = install();
  start();
  write('other');
  expect(start()).toBe('other');
});

test('bytecode that V8 rejects is made again', () => {
  const {dist, start, bytecode} = install();
  const damaged = Buffer.concat([readFileSync(join(dist, 'program.js')), Buffer.alloc(200)]);
  writeFileSync(bytecode, damaged);
  expect(start()).toBe('first');
  expect(readFileSync(bytecode)).not.toEqual(damaged);
});

test('where the package is read-only, the bytecode is kept in the cache folder', () => {
  const {folder, start} = install();
  // Permissions would not stop root.
  const readOnly = join(folder, 'read-only.cjs');
  writeFileSync(
    readOnly,
    `require('fs').accessSync = path => { if (path.endsWith('dist')) throw new Error('EACCES'); };
     require('module').syncBuiltinESMExports();`,
  );
  expect(start('--require', readOnly)).toBe('first');
  expect(readdirSync(join(folder, 'cache', 'parlour'))).toEqual([expect.stringContaining(process.version)]);
});
