import {expect, test, vi} from 'vitest';
import {range} from '../../source/engine/lists.ts';
import {setThreadSource, WorkerClient} from '../../source/io/worker.ts';
import {defaultLimits} from '../../source/server/limits.ts';
import {sharedThreads} from '../../source/server/shared-threads.ts';

vi.mock('../../source/io/package-files.ts', () => ({workerFile: () => new URL('slow-worker.js', import.meta.url)}));

const hour = 3_600_000;
const share = limits => {
  const unlimited = {searchTime: hour, busySearchTime: hour, jobTime: hour};
  setThreadSource(sharedThreads({...defaultLimits, ...unlimited, ...limits}, () => {}));
};
const ask = (name, request) => new WorkerClient(name).ask(request);

test('a hundred visitors share two threads for the solver, and one for any other worker', async () => {
  share({});
  const threadsFor = async name => new Set(await Promise.all(range(100).map(() => ask(name, 'quick')))).size;
  expect([await threadsFor('a-solver'), await threadsFor('a-review')]).toEqual([2, 1]);
});

test('a search is stopped at its limit, and keeps what it has reported', async () => {
  share({searchTime: 50});
  const onProgress = vi.fn();
  expect(await new WorkerClient('a-solver').ask('for ever', onProgress)).toBeUndefined();
  expect(onProgress).toHaveBeenCalledOnce();
});

test('long searches make way for one that waits', async () => {
  share({busySearchTime: 50, searchThreads: 1});
  const answers = await Promise.all(['for ever', 'for ever', 'quick'].map(request => ask('a-solver', request)));
  expect(answers).toEqual([undefined, undefined, expect.any(Number)]);
});

test('any other job fails at its limit, with the reason', async () => {
  share({jobTime: 100});
  await expect(ask('a-review', 'for ever')).rejects.toThrow('stops a calculation after 0.1 seconds');
});

test("one visitor's cancelled or crashed job leaves the others' jobs to run", async () => {
  share({});
  const leaver = new WorkerClient('a-review');
  const cancelled = leaver.ask('for ever', () => leaver.cancel());
  const [crashed, patient] = [ask('a-review', 'crash'), ask('a-review', 'quick')];
  await expect(crashed).rejects.toThrow('could not work that out');
  expect([await cancelled, await patient]).toEqual([undefined, expect.any(Number)]);
});
