import {execFileSync} from 'node:child_process';
import {mkdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cli, newUser} from '../support/command.ts';
import {sitAt} from '../support/player.ts';
import {startServer} from './support.ts';

test('the host key is made once, kept private, and printed with the command to give out', async () => {
  const first = await startServer();
  const path = join(first.user.home, 'server', 'host-key');
  const [fingerprint] = execFileSync('ssh-keygen', ['-lf', path], {encoding: 'utf8'}).match(/SHA256:\S+/);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(first.log()).toContain(fingerprint);
  expect(first.log()).toContain(`ssh -p ${first.port} 127.0.0.1`);
  expect(first.log()).toContain('--host 0.0.0.0');

  const taken = first.user.run(['serve', '--port', first.port]);
  expect([taken.status, taken.stderr]).toEqual([1, expect.stringContaining('another program uses that port')]);
  await first.stop('SIGTERM');
  expect((await startServer([], first.user)).log()).toContain(fingerprint);
});

test('a bad file stops the server from starting, and is left as it was', () => {
  const user = newUser();
  const refusal = (...flags) => {
    const {status, stderr} = user.run(['serve', '--port', 0, ...flags]);
    expect(status).toBe(1);
    return stderr;
  };
  writeFileSync(join(user.folder, 'keys'), '# nobody yet\nhello\n');
  expect(refusal('--keys', 'keys')).toMatch(/line 2 is left out[\s\S]*no usable public key/);
  expect(refusal('--boards', 'missing')).toContain('Cannot read the boards folder');
  const hostKey = join(user.home, 'server', 'host-key');
  mkdirSync(join(user.home, 'server'), {recursive: true});
  writeFileSync(hostKey, 'damaged');
  expect(refusal()).toContain('is not a private Ed25519 key');
  expect(readFileSync(hostKey, 'utf8')).toBe('damaged');
});

test("visitors play the operator's boards, in the operator's colours", async () => {
  const user = newUser();
  mkdirSync(join(user.folder, 'ours'));
  writeFileSync(join(user.folder, 'ours', 'board77.csv'), '3\n1,2,3\n4,5,6\n7,8,9\n');
  const rows = Array.from({length: 10}, (_, digit) => `${digit},1,2,${109 + digit}`);
  writeFileSync(join(user.folder, 'ours.csv'), `${rows.join('\n')}\n`);
  const ann = (await startServer(['--boards', 'ours', '--colors', 'ours.csv'], user)).visitor('ann', {
    options: ['-oSetEnv=COLORTERM=truecolor'],
  });
  expect((await ann.run(['zero', 'show', 77])).status).toBe(0);
  const player = ann.play();
  await player.sees('Colourful Zero');
  player.press('enter');
  await player.sees('77');
  const direct = ann.play(['zero', 77]);
  await direct.sees('Turns left');
  expect(direct.backgrounds()).toContain(0x010200 + 114);
});

test('SIGTERM says goodbye, restores every terminal, and leaves every game to be resumed', async () => {
  const server = await startServer();
  const onScreen = server.visitor('ann').play(['zero', 1]);
  const inDialog = server.visitor('bob').start(['zero', 1]);
  await onScreen.sees('Turns left: 4');
  onScreen.press('5', 'enter');
  inDialog.child.stdin.write('0\n0\n5\n');
  await Promise.all([onScreen.sees('Turns left: 3'), inDialog.sees('Turns left: 3')]);

  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await onScreen.status()).toBe(0);
  expect(onScreen.terminal.buffer.active.type).toBe('normal');
  expect(onScreen.screen()).toContain('The server is stopping. Goodbye!');
  expect((await inDialog.result).stderr).toContain('Goodbye!');
  expect(server.log()).toMatch(/ann arrived from 127\.0\.0\.1 with SHA256:[\s\S]*ann left/);

  const restarted = await startServer([], server.user);
  for (const name of ['ann', 'bob']) {
    expect((await restarted.visitor(name).run(['zero', '--resume'], 'q\n')).stdout).toContain('Turns left: 3');
  }
});

test('a server with no terminal, as under nohup, outlives a hang-up', async () => {
  const server = await startServer();
  void server.stop('SIGHUP');
  expect((await server.visitor('ann').run(['keys'])).status).toBe(0);
  expect(server.log()).not.toContain('stopping');
});

test('a server on a terminal stops when that hangs up', async () => {
  const operator = sitAt(newUser(), [process.execPath, cli, 'serve', '--port', '0']);
  await operator.sees('Listening on');
  operator.signal('SIGHUP');
  await operator.sees('stopping');
});

test('a move that was shown outlives a killed server', async () => {
  const server = await startServer();
  const player = server.visitor('ann').play(['zero', 1]);
  await player.sees('Turns left: 4');
  player.press('5', 'enter');
  await player.sees('Turns left: 3');
  await server.stop('SIGKILL');
  await (await startServer([], server.user)).visitor('ann').play(['--resume']).sees('Turns left: 3');
});
