import {expect, test} from 'vitest';
import {openParlour} from '../support/in-process.ts';
import {eventually} from '../support/player.ts';
import {routes} from './routes.ts';

test('an unfinished game is listed, and deleted only after a yes', async () => {
  const {press, screen, sees, store} = await openParlour();
  await press('down', 'down', 'enter', 'enter', 'left', 'up', 'escape', 'escape');
  expect(screen()).toContain('Unfinished games (1)');
  await press('down', 'enter', 'x', 'n');
  await sees(/2048 +4×4, score \d+/);
  await press('x', 'y');
  expect(screen()).toContain('There are no unfinished games');
  expect(store.saves.list()).toEqual([]);
});

test('the records show a finished game', async () => {
  const {press, sees} = await openParlour();
  await press('enter', '3', 'enter', 'escape', 'escape', 'up', 'up', 'enter');
  await sees(/Wins +1 [\s\S]*Points +18 /);
});

test('help teaches the rules and lists the keys of the screen under it', async () => {
  const {press, screen} = await openParlour();
  await press('enter', 'enter', '?');
  expect(screen()).toMatch(/add up to zero[\s\S]*s +stop and score/);
  await press('escape');
  expect(screen()).toContain('Turns left: 4');
});

test('keys typed while a board is being made are not lost', async () => {
  const {press, sees} = await openParlour();
  await press('enter', 'end', 'left', 'enter', 'enter', 'right', 'down', '4');
  await sees('Row 1, column 1: 4');
});

test('a setting takes effect at once, and in the next run', async () => {
  const first = await openParlour();
  await first.press('up', 'enter', 'down', 'down', 'left');
  expect(first.screen()).toMatch(/Drawing +< ascii >/);
  expect((await openParlour({user: first.user})).screen()).toContain('> Colourful Zero');
});

test.each([{}, {TERM: 'xterm'}, {NO_COLOR: '1'}, {LANG: 'C'}])(
  'the largest 2048 board fits 80×24 with %o',
  async env => {
    const {press, screen} = await openParlour({env});
    await press(...routes.find(({title}) => title === '8×8').route);
    expect(screen()).toMatch(/^ 2048 +8.8[\s\S]*Score: 0[\s\S]*q quit$/);
  },
);

test('a light background, once the terminal reports it, gets light tiles', async () => {
  const {press, frame, program} = await openParlour();
  await press('enter', 'enter');
  const dark = frame().backgrounds;
  program.setLightBackground(true);
  expect(frame().backgrounds).not.toEqual(dark);
});

test.each(routes)('at 80×24 nothing is cut off on $name, or in its help', async ({route, title}) => {
  const {press, screen, settled} = await openParlour();
  await press(...route);
  await settled();
  await eventually(() => screen().split('\n')[0].includes(title), screen);
  // An ellipsis also stands for a par that is being sought.
  await eventually(() => !screen().includes('…'), screen);
  await press('?');
  expect(screen()).toMatch(/^ Help[^…]*q quit$/);
});

test('the footer offers undo only when there is a move to undo', async () => {
  const {press, screen} = await openParlour({args: ['2048', '--seed', 1]});
  const footer = () => screen().split('\n').at(-1);
  expect(footer()).not.toContain('undo');
  await press('left', 'down');
  expect(footer()).toContain('z undo');
});

test("a screen with no music does not list the music's keys, which say why they do nothing", async () => {
  const {press, screen} = await openParlour();
  await press('m');
  expect(screen()).toContain('This screen has no music');
  await press('?');
  expect(screen()).not.toMatch(/mute|volume/);
});
