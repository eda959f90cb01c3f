import {mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {expect, test} from 'vitest';
import {games} from '../../source/games/index.ts';
import {defaultLimits} from '../../source/server/limits.ts';
import {createServerState} from '../../source/server/state.ts';
import {createVisitorHost} from '../../source/server/visitors/visitor-host.ts';
import {newUser} from '../support/command.ts';
import {openParlour} from '../support/in-process.ts';

/** The app as a visitor sees it, on a server that has a bad board, and a good one that is not on offer. */
async function visit(args = []) {
  const user = newUser();
  const boards = join(user.folder, 'private-place');
  mkdirSync(boards);
  for (const path of [join(boards, 'board1.csv'), join(user.folder, 'secret.csv')])
    writeFileSync(path, '2\n1,2\n3,4\n');
  writeFileSync(join(boards, 'board2.csv'), '2\n1,2\n3,x\n');
  const flags = new Map([['zero', {boards}]]);
  const server = createServerState({games, folder: user.home, flags, limits: defaultLimits, log() {}});
  const identity = {id: 'id', name: 'ann', isGuest: false};
  const changeHost = host => createVisitorHost(server, identity, {...host, port: 2222, address: 'games.example'});
  const parlour = await openParlour({user, args, games: server.games, changeHost});

  /** Fails if the screen shows a path or offers something that needs one. */
  const checkScreen = () => {
    const screen = parlour.screen();
    expect(screen).not.toContain(basename(user.folder));
    expect(screen).not.toMatch(
      /private-place|secret\.csv|\bpaths?\b|folder|simulat|print|pdf|music|volume|editor|suspend|CSV file/i,
    );
    expect(readdirSync(user.folder).filter(name => name !== 'home')).toEqual(['private-place', 'secret.csv']);
  };
  const checkScreenAndHelp = async () => {
    checkScreen();
    await parlour.press('?');
    checkScreen();
    await parlour.press('?');
  };
  return {...parlour, checkScreen, checkScreenAndHelp};
}

test.each([
  {sees: 'Records', route: []},
  {sees: 'Board 1', route: ['enter']},
  {sees: 'line 3', route: ['enter', '2', 'enter']},
  {sees: 'numbered boards', route: ['enter', 'end', 'left', 'left', 'enter']},
  {sees: /gallery/i, route: ['enter', 'end', 'enter']},
  {sees: 'Computers', route: ['down', 'enter']},
  {sees: 'Candy Land', route: ['down']},
  {sees: '2048', route: ['down', 'down']},
  {sees: 'Score', route: ['down', 'down', 'enter', 'enter']},
  {sees: 'Animation', route: ['up', 'enter']},
])('the screen with "$sees" shows a visitor no path, and nothing that they cannot use', async ({sees, route}) => {
  const parlour = await visit();
  await parlour.press(...route);
  await parlour.sees(sees);
  await parlour.checkScreenAndHelp();
});

test('the prompt for a code neither completes nor opens a file', async () => {
  const parlour = await visit(['zero']);
  await parlour.press('o', ...'sec', 'tab');
  await parlour.sees('Code: sec');
  parlour.checkScreen();
  await parlour.press(...'ret.csv', 'enter');
  await parlour.sees('Visitors cannot use files');
});

test('a result shows the command that fetches its image, and has no key for another folder', async () => {
  const parlour = await visit(['zero', 1]);
  await parlour.press('s', 'y');
  await parlour.sees('ssh -T -p 2222 ann@games.example image boardimage1-1.jpg > boardimage1-1.jpg');
  await parlour.press('o');
  await parlour.checkScreenAndHelp();
});

test("autoplay does not go past a visitor's speed", async () => {
  const parlour = await visit(['2048']);
  await parlour.press('+', '+', '+');
  await parlour.sees(/\b8 moves a second/);
});
