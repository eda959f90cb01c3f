import {setImmediate as nextTurn} from 'node:timers/promises';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {games} from '../../source/games/index.ts';
import {mostRaces, planRace, Races, raceableGames} from '../../source/server/races/races.ts';
import {newHost} from '../support/in-process.ts';

beforeEach(() => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']}));
afterEach(() => vi.useRealTimers());

const visitor = (name, isGuest = false) => ({id: isGuest ? `guest-${Math.random()}` : name, name, isGuest});

async function planFor(id, options = {}, argument = undefined) {
  const raceable = (await raceableGames(games)).find(({game}) => game.id === id);
  const defaults = Object.fromEntries(raceable.mode.options.map(option => [option.name, option.default]));
  return planRace(newHost().host, raceable, {...defaults, seed: 3, ...options}, argument);
}

async function started(plan, people = [visitor('ann'), visitor('bob')]) {
  const races = new Races();
  const race = races.open(plan, people[0]);
  for (const person of people.slice(1)) races.join(races.find(race.code.toLowerCase()), person);
  expect(race.start(people[0])).toBeUndefined();
  while (race.phase === 'dealing') await nextTurn();
  const play = (person, ...moves) => moves.map(move => race.playerFor(person).session.perform({move})).at(-1);
  return {races, race, people, play};
}

/** Board 1, with a shortest win and one that wastes a turn. */
async function zeroRace(people = undefined) {
  const run = await started(await planFor('zero', {}, '1'), people);
  const {solve} = await import('../../source/games/zero/solver/solve.ts');
  const {board} = run.race.players[0].session.state;
  const best = solve(board).moves;
  const wasted = {
    ...best[0],
    value: [8, 9].find(value => value !== best[0].value && value !== board[best[0].row][best[0].column]),
  };
  return {...run, best, slow: [wasted, ...best]};
}

test('the fewest turns win, even against an earlier finish', async () => {
  const {
    race,
    people: [ann, bob],
    play,
    best,
    slow,
  } = await zeroRace();
  play(ann, ...slow);
  expect([race.phase, race.leader.name]).toEqual(['running', 'ann']);
  play(bob, ...best);
  expect([race.phase, race.winner.name]).toEqual(['finished', 'bob']);
});

test('with equal turns the earliest wins', async () => {
  const {
    race,
    people: [ann, bob],
    play,
    best,
  } = await zeroRace();
  play(ann, ...best.slice(0, -1));
  play(bob, ...best);
  play(ann, best.at(-1));
  expect(race.winner.name).toBe('bob');
});

test('a player who does nothing holds up the result for two minutes at most', async () => {
  const {
    race,
    people: [ann, bob],
    play,
    best,
  } = await zeroRace();
  play(ann, ...best);
  vi.advanceTimersByTime(119_000);
  expect(race.phase).toBe('running');
  vi.advanceTimersByTime(1000);
  expect(race.winner.name).toBe('ann');
  expect(play(bob, best[0])).toBe('Your race is over.');
});

test('if all stop level, no one wins', async () => {
  const {race, people, play} = await zeroRace();
  for (const person of people) play(person, 'stop');
  expect([race.phase, race.winner]).toEqual(['finished', undefined]);
});

test('the rules judge every move, and there is no undo and no hint', async () => {
  const {
    race,
    people: [ann],
    play,
    best,
  } = await zeroRace();
  expect(play(ann, {row: 0, column: 0, value: 10})).toMatch(/from -9 to 9/);
  play(ann, best[0]);
  const {session} = race.playerFor(ann);
  for (const action of ['undo', 'restart', 'assist']) expect(session.perform(action)).toMatch(/no hints and no undo/);
  expect(session.state.turnsUsed).toBe(1);
});

test.each([false, true])('a dropped player has a minute to come back (guest: %s)', async isGuest => {
  const {
    races,
    race,
    people: [ann],
    play,
    best,
  } = await zeroRace([visitor('ann', isGuest), visitor('bob')]);
  play(ann, best[0]);
  races.disconnect(ann);
  vi.advanceTimersByTime(59_000);
  const again = visitor('ann', isGuest);
  races.join(race, again);
  vi.advanceTimersByTime(59_000);
  expect(race.playerFor(again).session.state.turnsUsed).toBe(1);
  races.disconnect(again);
  vi.advanceTimersByTime(60_000);
  expect(race.winner.name).toBe('bob');
});

test('only the opener starts, with two or more; a fifth player and a latecomer watch', async () => {
  const races = new Races();
  const [ann, ...others] = ['ann', 'bob', 'cy', 'di', 'ed', 'flo'].map(name => visitor(name));
  const race = races.open(await planFor('2048'), ann);
  expect(race.start(ann)).toMatch(/second player/);
  for (const person of others.slice(0, 4)) races.join(race, person);
  expect(race.start(others[0])).toBe('ann starts the race.');
  races.leave(others[2]);
  race.start(ann);
  await nextTurn();
  races.join(race, others[4]);
  expect([race.phase, ...race.players.map(player => player.name)]).toEqual(['running', 'ann', 'bob', 'cy']);
});

test('in 2048 all get the same tiles, and the first to the chosen tile wins', async () => {
  const {
    race,
    people: [ann, bob],
    play,
  } = await started(await planFor('2048', {tile: 32}));
  const tilesOf = person => race.playerFor(person).session.state.tiles;
  expect(tilesOf(ann)).toEqual(tilesOf(bob));
  while (Math.max(...tilesOf(bob)) < 32) {
    expect(race.phase).toBe('running');
    ['left', 'down', 'right', 'up'].some(move => !play(bob, move));
  }
  expect(race.winner.name).toBe('bob');
});

test('Candy Land is one game, in which each draws only on their own turn', async () => {
  const {race, people, play} = await started(await planFor('candy'));
  expect(play(people[1], 'draw')).toBe("It is ann's turn.");
  while (race.phase === 'running') play(people[race.watched.state.player], 'draw');
  expect(race.players.map(({session}) => session.state)).toEqual([race.watched.state, race.watched.state]);
  expect(race.winner).toBe(race.players[race.watched.state.winner]);
});

test('in Candy Land the server draws for someone who waits a minute, or who has left', async () => {
  const {races, race, people} = await started(
    await planFor('candy'),
    ['ann', 'bob', 'cy'].map(name => visitor(name)),
  );
  races.leave(people[1]);
  vi.advanceTimersByTime(60_000);
  expect(race.playerToMove.name).toBe('bob');
  vi.advanceTimersByTime(1500);
  expect(race.playerToMove.name).toBe('cy');
});

test('a rematch starts once all have taken it, with the next seed', async () => {
  const {
    races,
    race,
    people: [ann, bob],
    play,
  } = await started(await planFor('candy'));
  while (race.phase === 'running') play([ann, bob][race.watched.state.player], 'draw');
  const next = races.rematch(race, bob);
  expect(next.phase).toBe('waiting');
  expect(races.rematch(race, ann)).toBe(next);
  await nextTurn();
  expect([next.phase, next.watched.setup.seed]).toEqual(['running', 4]);
  expect(() => races.find(race.code)).toThrow(/No race has the code/);
});

test('races are limited in number, and one that is deserted closes', async () => {
  const [races, plan] = [new Races(), await planFor('2048')];
  const openers = Array.from({length: mostRaces}, (_, index) => visitor(`v${index}`));
  for (const opener of openers) races.open(plan, opener);
  expect(() => races.open(plan, visitor('late'))).toThrow(`allows ${mostRaces} races`);
  for (const opener of openers) races.disconnect(opener);
  vi.advanceTimersByTime(60_000);
  expect(races.list()).toEqual([]);
});
