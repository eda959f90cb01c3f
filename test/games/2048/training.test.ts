import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {root, scratchFolder} from '../../support/command.ts';

test('training learns, and gives the same weights whether or not it stops on the way', () => {
  const folder = scratchFolder();
  const train = (name, rounds) => {
    const files = ['--checkpoint', join(folder, `${name}.checkpoint`), '--out', join(folder, name)];
    const args = ['--import', 'tsx', 'scripts/2048/train.ts', '--rounds', `${rounds}`, '--slow-from', '50', ...files];
    const {stdout} = spawnSync(process.execPath, args, {cwd: root, encoding: 'utf8'});
    return Number(/mean score ([\d,]+)/.exec(stdout)[1].replace(',', ''));
  };
  const [early, late] = [train('stopped', 20), train('stopped', 60)];
  train('whole', 60);
  expect(late).toBeGreaterThan(1.2 * early);
  expect(readFileSync(join(folder, 'stopped')).equals(readFileSync(join(folder, 'whole')))).toBe(true);
});
