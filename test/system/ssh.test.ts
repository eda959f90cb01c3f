import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {connect, createServer} from 'node:net';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {expect, onTestFinished, test} from 'vitest';
import {Random} from '../../source/engine/random.ts';
import {cli, newUser} from '../support/command.ts';
import {bytesOf} from '../support/keys.ts';
import {eventually, keysFor, sitAt} from '../support/player.ts';

const loopback = '127.0.0.1';

async function listening(server) {
  await once(server.listen(0, loopback), 'listening');
  return server.address().port;
}

/** An sshd of our own, which lets in one throwaway key. */
async function startServer({folder}) {
  for (const name of ['host', 'client'])
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(folder, name)]);
  const probe = createServer();
  const port = await listening(probe);
  await once(probe.close(), 'close');
  const settings = [
    `ListenAddress ${loopback}:${port}`,
    `HostKey ${folder}/host`,
    `AuthorizedKeysFile ${folder}/client.pub`,
    'AuthenticationMethods publickey',
    'StrictModes no',
    'PidFile none',
  ];
  writeFileSync(join(folder, 'sshd_config'), `${settings.join('\n')}\n`);
  if (process.getuid() === 0) mkdirSync('/run/sshd', {recursive: true});
  const server = spawn('/usr/sbin/sshd', ['-D', '-e', '-f', join(folder, 'sshd_config')]);
  onTestFinished(() => server.kill());
  let log = '';
  server.stderr.on('data', text => (log += text));
  await eventually(
    () => log.includes('Server listening'),
    () => log,
  );
  return port;
}

/** Passes bytes on 150 ms late in each direction, in pieces of random length. */
async function startRelay(port) {
  const random = Random.seeded(1);
  function carry(from, to) {
    let queue = Promise.resolve();
    to.setNoDelay();
    from.on('error', () => to.destroy()).on('close', () => queue.then(() => to.end()));
    from.on('data', bytes => {
      const delay = sleep(150);
      queue = queue.then(async () => {
        await delay;
        for (let rest = bytes; rest.length > 0; await sleep(1)) {
          const length = 1 + random.below(rest.length);
          to.write(rest.subarray(0, length));
          rest = rest.subarray(length);
        }
      });
    });
  }
  const relay = createServer(near => {
    const far = connect(port, loopback);
    carry(near, far);
    carry(far, near);
  });
  onTestFinished(() => void relay.close());
  return listening(relay);
}

function ssh(user, port, command) {
  const options = ['IdentitiesOnly=yes', 'StrictHostKeyChecking=no', 'UserKnownHostsFile=/dev/null', 'LogLevel=ERROR'];
  const client = [
    'ssh',
    '-tt',
    '-F',
    '/dev/null',
    '-i',
    'client',
    '-p',
    `${port}`,
    ...options.flatMap(option => ['-o', option]),
  ];
  return sitAt(user, [
    ...client,
    loopback,
    `cd ${user.folder}; export LANG=C.UTF-8 PARLOUR_HOME=${user.home}; ${command}`,
  ]);
}

const game = `${process.execPath} ${cli} zero 9`;

/** Types the winning keys in pieces that cut through the arrows' sequences. */
async function win(user, player) {
  const random = Random.seeded(2);
  await player.sees('Turns left: 40');
  for (let rest = bytesOf(keysFor(user.json(['zero', 'solve', 9])[0].moves)); rest; await sleep(5)) {
    const length = 1 + random.below(7);
    player.press(rest.slice(0, length));
    rest = rest.slice(length);
  }
  await player.sees('Points: 28');
  await player.sees('★★★');
  await player.sees('diagimage9-1.jpg');
  expect(existsSync(join(user.folder, 'boardimage9-1.jpg'))).toBe(true);
  player.press('q');
  expect(await player.status()).toBe(0);
  expect(player.terminal.buffer.active.type).toBe('normal');
}

test('a game is won over ssh', async () => {
  const user = newUser();
  const player = ssh(user, await startServer(user), game);
  await win(user, player);
  expect(player.screen()).toContain('Total points: 28');
});

test('a game is won inside tmux over ssh', async () => {
  const user = newUser();
  const socket = join(user.folder, 'tmux');
  onTestFinished(() => void spawnSync('tmux', ['-S', socket, 'kill-server']));
  await win(user, ssh(user, await startServer(user), `tmux -u -f /dev/null -S ${socket} new-session '${game}'`));
});

test('a game is won over a slow link that cuts the stream at random', async () => {
  const user = newUser();
  await win(user, ssh(user, await startRelay(await startServer(user)), game));
});

test('when the connection drops, no process is left and the game resumes', async () => {
  const user = newUser();
  const player = ssh(user, await startServer(user), `echo $$ > pid; exec ${game}`);
  await player.sees('Turns left: 40');
  player.press('1', 'enter');
  await player.sees('Turns left: 39');
  player.signal('SIGKILL');
  const pid = readFileSync(join(user.folder, 'pid'), 'utf8').trim();
  await eventually(() => !/^[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], {encoding: 'utf8'}).stdout));
  expect(user.run(['zero', '--resume'], 'q\n').stdout).toContain('Turns left: 39');
});
