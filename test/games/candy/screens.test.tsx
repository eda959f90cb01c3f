import {cpSync} from 'node:fs';
import {setImmediate as nextTurn} from 'node:timers/promises';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {beginGame} from '../../../source/engine/game.ts';
import {Session} from '../../../source/engine/session.ts';
import {paintOf} from '../../../source/games/candy/art/palette.ts';
import {candy} from '../../../source/games/candy/index.ts';
import {candyGame} from '../../../source/games/candy/rules/game-rules.ts';
import {pawnStyle} from '../../../source/games/candy/scene/pawns.ts';
import {Play} from '../../../source/games/candy/screens/play.tsx';
import {candySettings} from '../../../source/games/candy/settings.ts';
import {commonSettings} from '../../../source/storage/common-settings.ts';
import {newUser} from '../../support/command.ts';
import {openParlour} from '../../support/in-process.ts';
import {playOut, setupOf, themeOf} from './support.ts';

beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']}));
afterEach(() => void vi.useRealTimers());

const env = {LANG: 'C.UTF-8', PARLOUR_COLOR: 'true'};

async function openCandy(args = [], options = {}) {
  const app = await openParlour({args: ['candy', ...args], env, ...options});
  const wait = async milliseconds => {
    for (let passed = 0; passed < milliseconds; passed += 50) {
      vi.advanceTimersByTime(50);
      // React renders in one turn of the event loop, and runs effects in another.
      for (let turn = 0; turn < 3; turn++) await nextTurn();
    }
  };
  /** Presses keys as a person would, with a pause before each. */
  const tap = async (...keys) => {
    for (const key of keys) {
      vi.advanceTimersByTime(150);
      await app.press(key);
    }
  };
  const columns = (from, to) =>
    app
      .frame()
      .lines()
      .slice(1, -2)
      .map(line => line.slice(from, to));
  const status = () => app.frame().lines().at(-2);
  return {...app, wait, tap, status, board: () => columns(0, 68).join('\n'), places: () => columns(69).join('\n')};
}

/** The colour of the square under a pawn on the board. */
function colourUnder(frame, mark) {
  const cell = frame.glyphs.findIndex((glyph, at) => glyph === mark && at % frame.width < 68);
  return frame.backgrounds[cell + frame.width];
}

const seedWhere = isWanted => {
  for (let seed = 1; ; seed++) if (isWanted(playOut(setupOf({seed}), 12).map(state => state.lastTurn))) return seed;
};

describe('a walk', () => {
  test('lights the square that the card leads to, and only then moves the pawn there', async () => {
    const {tap, wait, board, places, frame, status} = await openCandy(['--seed', 3, '--humans', 2]);
    await tap(' ');
    expect([status(), places()]).toEqual([
      expect.stringContaining('Player 1 drew'),
      expect.stringContaining('Double blue'),
    ]);
    expect(board()).toMatch(/╲│╱/);
    expect(board().split('\n').at(-2).indexOf('♥')).toBeLessThan(12);
    await wait(2500);
    expect(board()).not.toMatch(/╲│╱/);
    expect(colourUnder(frame(), '♥')).toBe(paintOf('blue'));
  });

  test.each([' ', 'enter', 'x'])('is skipped by %j, which does nothing else', async key => {
    const {tap, status, places} = await openCandy(['--seed', 3, '--humans', 2]);
    await tap(' ', key);
    expect(status()).toContain("Player 2's turn");
    expect(places()).toContain('Candy Land');
  });

  test('is not shown with animation off, so a round ends at once', async () => {
    const {tap, status, places, store} = await openCandy(['--seed', 3]);
    store.settings.set(commonSettings.animation, false);
    await tap(' ');
    expect([status(), places()]).toEqual([
      expect.stringContaining('Your turn'),
      expect.stringMatching(/Double blue.*Blue/s),
    ]);
  });

  test('takes as long as the setting says', async () => {
    const lengths = [];
    for (const speed of ['slow', 'normal', 'fast']) {
      const {tap, wait, status, store} = await openCandy(['--seed', 3, '--humans', 2]);
      store.settings.set(candySettings.speed, speed);
      await tap(' ');
      const started = performance.now();
      while (status().includes('drew')) await wait(50);
      lengths.push(performance.now() - started);
    }
    expect([lengths[0] > 1.5 * lengths[1], lengths[1] > 1.5 * lengths[2]]).toEqual([true, true]);
  });

  test('is shown for a move that was made on another terminal', async () => {
    const session = new Session(
      candyGame,
      beginGame(candyGame, 'race', setupOf({humans: 2, computers: 0, names: ['Ann', 'Bo'], seed: 3})),
    );
    Object.assign(session, {race: {seat: 1, goal: ''}});
    const screens = async () => ({...(await candy.screens()), Play: () => <Play session={session} />});
    const {wait, status, board} = await openCandy([], {games: [{...candy, screens}]});
    expect(status()).toContain('Waiting for Ann');
    session.perform({move: 'draw'});
    await wait(50);
    expect([status(), board()]).toEqual([
      expect.stringContaining('Ann drew double blue'),
      expect.stringContaining('╲│╱'),
    ]);
    await wait(2500);
    expect(status()).toMatch(/Your turn.*cyan ★/);
  });
});

test.each([true, false])('a held key does not race through the game, with animation %s', async animation => {
  const {press, store, wait, status} = await openCandy(['--seed', 3, '--humans', 4]);
  store.settings.set(commonSettings.animation, animation);
  await wait(50);
  for (let repeat = 0; repeat < 100; repeat++) {
    await press(' ');
    await wait(50);
  }
  expect(status()).toContain("Player 2's turn");
});

describe("each player's place", () => {
  test.each([
    [80, 24],
    [140, 45],
  ])('has a name, a pawn, a chance and a card of its own at %i×%i', async (width, height) => {
    const {tap, screen, frame} = await openCandy(['--computers', 3, '--seed', 3], {width, height});
    await tap(' ', ' ');
    expect(screen()).toMatch(
      /You\n.*♥.*\d+% to win.*Computer 1\n.*★.*% to win.*Computer 2\n.*♦.*% to win.*Computer 3\n.*♣.*% to win/s,
    );
    const {backgrounds} = frame();
    const left = frame()
      .lines()
      .find(line => line.includes('Computer 1'))
      .indexOf('Computer 1');
    const paints = ['red', 'purple', 'yellow', 'blue', 'orange', 'green'];
    const cardColours = ['You', 'Computer 1', 'Computer 2', 'Computer 3'].map(name => {
      const row =
        frame()
          .lines()
          .findIndex(line => line.slice(left).startsWith(name)) + (width > 80 ? 4 : 2);
      return paints.find(paint => backgrounds.subarray(row * width + left, (row + 1) * width).includes(paintOf(paint)));
    });
    expect(cardColours).toEqual(
      playOut(setupOf({computers: 3, seed: 3}), 4)
        .slice(1)
        .map(state => state.lastTurn.card.name),
    );
  });

  test('is in the colour of its pawn when that player is to play', async () => {
    const {tap, frame} = await openCandy(['--humans', 2, '--seed', 3]);
    const behind = name => {
      const row = frame()
        .lines()
        .findIndex(line => line.endsWith(name));
      return frame().backgrounds[row * 80 + 79];
    };
    const cyan = pawnStyle('cyan', themeOf()).background;
    expect(behind('Player 2')).not.toBe(cyan);
    await tap(' ', ' ');
    expect(behind('Player 2')).toBe(cyan);
  });

  test('shows a card for a turn that is missed', async () => {
    const seed = seedWhere(turns => turns[5] && !turns[5].card);
    const {tap, places} = await openCandy(['--seed', seed]);
    await tap(' ', ' ');
    expect(places()).not.toMatch(/miss a turn/i);
    await tap(' ', ' ');
    expect(places()).toMatch(/You\n.*miss a turn.*Computer/is);
  });

  test('has no chance in it once the odds are hidden in the settings', async () => {
    const {tap, screen, click, user} = await openCandy(['--seed', 3]);
    expect(screen()).toContain('53%');
    await tap('escape', 'escape');
    click('Settings');
    await vi.waitFor(() => click('Candy Land odds'));
    expect((await openCandy(['--seed', 3], {user})).screen()).not.toContain('%');
  });
});

test('a win is celebrated over the board, with a summary, until it is dismissed', async () => {
  const {tap, wait, board, status} = await openCandy(['--seed', 3]);
  while (!status().includes('Winner')) await tap('enter');
  await tap('enter', 'enter', ' ');
  await wait(4000);
  await tap(' ');
  const {squares, winner, lastTurn} = playOut(setupOf({seed: 3})).at(-1);
  expect(board()).toContain(`Winner: ${['You', 'Computer'][winner]}`);
  expect(board()).toMatch(
    new RegExp(`in ${Math.ceil(lastTurn.number / 2)} turns.* ${83 - squares[1 - winner]} squares ahead`, 's'),
  );
  await tap('escape');
  expect(board()).not.toMatch(/Winner|\*/);
  expect(board()).toContain('Chocolate');
  expect(status()).toContain('Winner');
});

describe('names and pawns', () => {
  test('are chosen in the lobby, and remembered', async () => {
    const {tap, click, user, screen} = await openCandy();
    await tap('escape');
    click('Names and pawns');
    await tap('enter', ...'Computer', 'enter');
    expect(screen()).toContain(`"Computer" is a computer's name.`);
    await tap('escape', 'enter', ...'Zoë', 'enter', 'down', 'right');
    const later = await openCandy([], {user});
    expect(later.status()).toContain("Zoë's turn: press Space to draw a card. Your pawn is the lime ♥");
    const {glyphs, backgrounds} = later.frame();
    expect(backgrounds[glyphs.indexOf('♥')]).toBe(pawnStyle('lime', themeOf()).background);
    expect(user.run(['candy'], 'q\n').stdout).toContain('Your turn');
  });

  test('are set by --names, and stay with a saved game', async () => {
    const user = newUser();
    await (await openCandy(['--names', 'Ann, 李明', '--seed', 3], {user})).tap(' ');
    expect((await openCandy(['--humans', 2], {user})).places()).toMatch(/Ann.*李明/s);
    expect(user.run(['candy', '--resume'], 'q\n').stdout).toMatch(/Ann: square \d+.*李明: square/s);
  });

  test('open from the files that hold them', async () => {
    const user = newUser();
    cpSync(new URL('../../fixtures/candy-players-1', import.meta.url), user.home, {recursive: true});
    expect((await openCandy(['--resume'], {user})).status()).toMatch(/Ann's turn.*white ♥/);
    expect((await openCandy(['--humans', 2], {user})).screen()).toMatch(/Zoë.*Ann's turn.*peach ♥/s);
  });

  test.each([
    ['--names Ann,ann', 'Two people cannot both be called "ann"'],
    ['--names Ann,,Bo', 'must not be empty'],
    ['--names a,b,c,d,e', 'At most 4'],
    ['--names Bartholomew-Augustus', 'limit of 12 characters'],
    ['--names Ann,Bo --humans 1', '--names gives 2 names, but --humans is 1'],
  ])('candy %s is bad usage', (line, cause) => {
    expect(newUser().run(['candy', ...line.split(' ')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
