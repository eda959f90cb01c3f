import {join} from 'node:path';
import {expect, test} from 'vitest';
import {newUser, root} from '../support/command.ts';
import {startServer} from './support.ts';

test('an error in a key, timer, promise, render or effect ends that visit alone, and restores its terminal', async () => {
  const user = newUser();
  const program = ['--import', import.meta.resolve('tsx'), join(root, 'test/server/faulty-server.ts')];
  user.env.TSX_TSCONFIG_PATH = join(root, 'tsconfig.json');
  const server = await startServer([], user, program);
  const bystander = server.visitor('bystander').play(['faulty']);
  // A timer that an effect starts is the hardest to trace to its visit, since React runs all visitors' effects.
  const faults = ['late timer', 'key', 'late timer', 'timer', 'late timer', 'promise', 'render', 'effect'];
  const players = faults.map(fault => server.visitor(fault[0]).play(['faulty']));
  await Promise.all([bystander, ...players].map(player => player.sees('Ready to fail')));
  for (const [index, player] of players.entries()) player.press(faults[index][0]);
  for (const [index, player] of players.entries()) {
    expect(await player.status()).toBe(1);
    expect(player.terminal.buffer.active.type).toBe('normal');
    expect(player.screen()).toContain('Something went wrong');
    expect(player.received()).not.toContain('/secret');
    await server.logs(`error in the visit of ${faults[index][0]}: Error: Fault in a ${faults[index]}`);
  }
  bystander.press('h');
  await bystander.sees('Still here');
});

test("one visitor's Ctrl+Z, Ctrl+C, flood and stalled link do not touch another", async () => {
  const server = await startServer();
  const bystander = server.visitor('bystander').play(['zero', 1]);
  await bystander.sees('Turns left: 4');

  const impatient = server.visitor('ann').play(['zero', 1]);
  await impatient.sees('Turns left: 4');
  impatient.press('ctrl+z', '5', 'enter');
  await impatient.sees('Turns left: 3');
  impatient.press('ctrl+c');
  expect(await impatient.status()).toBe(130);

  const flood = await server.visitor('bob').run(['2048'], 'hjkl'.repeat(100_000), ['-tt']);
  expect([flood.status, flood.stdout]).toEqual([1, expect.stringContaining('Too much input')]);

  const stalled = server.visitor('cat').play(['candy', '--humans', 0, '--computers', 2]);
  await stalled.sees('Candy Land');
  stalled.signal('SIGSTOP');
  bystander.press('5', 'enter');
  await bystander.sees('Turns left: 3');
  expect(await server.stop('SIGTERM')).toBe(0);
});
