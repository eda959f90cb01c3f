import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {newUser} from '../support/command.ts';
import {openParlour} from '../support/in-process.ts';
import {play} from '../support/player.ts';

test.runIf(process.platform === 'linux')(
  'the status names the tune, b skips it, and silence is explained',
  async () => {
    const user = newUser();
    writeFileSync(join(user.folder, 'pacat'), '#!/bin/sh\nexec cat >/dev/null\n', {mode: 0o755});
    const player = play(user, ['2048'], {env: {SSH_TTY: '', PATH: `${user.folder}:${process.env.PATH}`}});
    const title = text => player.sees(new RegExp(`^.*${text} *\n`));
    await title('♪ Reeds at Dusk 50%');
    player.press('b');
    await title('♪ Lamplight 50%');
    player.press('m');
    await title('Music muted');
    player.press('m', 'u');
    await title('♪ Lamplight 55%');
    player.press('d'.repeat(11));
    await title('Music at 0%');
  },
);

test('skipping a muted tune says why nothing is heard', async () => {
  const parlour = await openParlour({args: ['2048']});
  await parlour.press('b');
  expect(parlour.screen()).toContain('Volume 50%. Music muted over ssh.');
});

test.runIf(process.platform === 'linux')('with no sound device, no key for the music is offered', async () => {
  const player = play(newUser(), ['2048'], {env: {SSH_TTY: '', PATH: ''}});
  await player.sees('No sound device');
  expect(player.screen()).not.toMatch(/volume|mute/);
  player.press('?');
  await player.sees('repaint the screen');
  expect(player.screen()).not.toMatch(/volume|mute/);
});
