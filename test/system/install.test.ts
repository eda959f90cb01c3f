import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, onTestFinished, test} from 'vitest';
import {newUser, root, scratchFolder} from '../support/command.ts';
import {sitAt} from '../support/player.ts';
import {startPulse} from '../support/pulse.ts';

// What `npm run` tells its scripts would point the inner npm back at this checkout.
const outsideNpm = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|INIT_CWD)/.test(name)),
);

function run(folder, program, ...args) {
  const {status, stdout, stderr} = spawnSync(program, args, {cwd: folder, env: outsideNpm, encoding: 'utf8'});
  expect(status, stderr).toBe(0);
  expect(stderr).not.toMatch(/EBADENGINE|node-gyp/);
  return stdout;
}

/** The working tree's files as a repository of their own, with nothing installed or built. */
function freshClone() {
  const clone = join(scratchFolder(), 'parlour');
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(Boolean)) cpSync(join(root, file), join(clone, file));
  run(clone, 'git', 'init', '-q');
  run(clone, 'git', 'add', '.');
  run(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=', 'commit', '-qm', 'Copy');
  return clone;
}

async function expectAllGamesRun(source) {
  const place = join(scratchFolder(), 'my games');
  mkdirSync(place);
  writeFileSync(join(place, 'package.json'), '{"private": true}');
  run(place, 'npm', 'install', '--no-audit', '--no-fund', source);
  const installed = readdirSync(join(place, 'node_modules', 'parlour-games')).filter(name => name !== 'node_modules');
  expect(installed.sort()).toEqual(['LICENSE', 'README.md', 'boards', 'colorcoding.csv', 'dist', 'package.json']);

  const pulse = await startPulse();
  onTestFinished(pulse.stop);
  const player = sitAt(newUser(), [join(place, 'node_modules', '.bin', 'parlour')], {env: {...pulse.env, SSH_TTY: ''}});
  for (const [keys, sight] of [
    ['', 'Colourful Zero'],
    ['\r4\r', 'Par: 5'],
    ['sy', 'boardimage4-1.jpg'],
    ['\x1b\x1bj\r\r ', 'Computer: '],
    ['\x1bj\r\r', 'Median'],
    ['\x1b\x1b\x1bj\r\rt', 'Hint: move'],
  ]) {
    player.press(keys);
    await player.sees(sight);
  }
  await pulse.hearsSound();
  player.press('m');
  await pulse.hearsSilence();
  player.press('m');
  await pulse.hearsSound();
  player.signal('SIGKILL');
  await expect.poll(pulse.soundProcesses, {timeout: 30_000}).toEqual([]);
}

test('on a fresh clone npm start installs, builds and plays, then goes straight to the game; its tarball runs anywhere', async () => {
  const clone = freshClone();
  const start = () =>
    spawnSync('npm', ['start', '--', 'zero', '3'], {
      cwd: clone,
      env: {...outsideNpm, PARLOUR_HOME: scratchFolder()},
      encoding: 'utf8',
    });
  expect(start()).toMatchObject({
    stdout: expect.stringContaining('Points: 18'),
    stderr: expect.stringContaining('Installing'),
  });
  expect(start()).toMatchObject({
    stdout: expect.stringContaining('Points: 18'),
    stderr: expect.not.stringMatching(/Installing|Building/),
  });
  await expectAllGamesRun(join(clone, run(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1)));
});

test('installed from a git URL, all three games run with their boards, workers and music', async () => {
  await expectAllGamesRun(`git+${pathToFileURL(freshClone())}`);
});
