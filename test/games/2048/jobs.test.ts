import {expect, test} from 'vitest';
import {askAdviser} from '../../../source/games/2048/player/adviser.ts';
import {playGames} from '../../../source/games/2048/player/games.ts';
import {heuristicPlayer} from '../../../source/games/2048/player/heuristic/heuristic-player.ts';
import {boardOf, stuck} from './boards.ts';

test('the adviser rates the moves in its own thread, and gives none when none is left', async () => {
  const board = boardOf([[2, 64, 64, 256]]);
  expect(await askAdviser({boards: [board], player: 'heuristic'})).toEqual({
    analyses: [heuristicPlayer.analyse(board)],
  });
  expect((await askAdviser({boards: [stuck], player: 'learned', depth: 2})).analyses[0].moves).toEqual([]);
});

test('a seed gives the same games in the same order on any number of cores', async () => {
  const gamesOn = async cores => {
    const games = [];
    const listener = {onGame: ({result}) => games.push(result), onProgress() {}};
    await playGames(
      {size: 4, rules: 'standard', seed: 5, player: 'learned', depth: 1, moveLimit: 2000},
      7,
      listener,
      cores,
    );
    return games;
  };
  const games = await gamesOn(1);
  expect(new Set(games.map(({seed}) => seed)).size).toBe(7);
  expect(await gamesOn(3)).toEqual(games);
});
