import {expect, onTestFinished, test} from 'vitest';
import {playGames} from '../../../source/games/2048/player/games.ts';
import {bestMove} from '../../../source/games/2048/player/player.ts';
import {WorkerClient} from '../../../source/io/worker.ts';
import {boardOf, stuck} from './boards.ts';

test('the adviser gives the best move from its own thread, and null when none is left', async () => {
  const adviser = new WorkerClient('2048-adviser');
  onTestFinished(() => adviser.cancel());
  const board = boardOf([[2, 64, 64, 256]]);
  expect(await adviser.ask(board)).toBe(bestMove(board));
  expect(await adviser.ask({...stuck, depth: 2})).toBeNull();
});

test('a seed gives the same games in the same order on any number of cores', async () => {
  const gamesOn = async cores => {
    const games = [];
    const listener = {onGame: ({result}) => games.push(result), onProgress() {}};
    await playGames({size: 4, rules: 'standard', seed: 5, depth: 1}, 7, listener, cores);
    return games;
  };
  const games = await gamesOn(1);
  expect(new Set(games.map(({score}) => score)).size).toBe(7);
  expect(await gamesOn(3)).toEqual(games);
});
