import {spawn} from 'node:child_process';
import {beforeEach, expect, test, vi} from 'vitest';
import {Music} from '../../source/sound/music.ts';

vi.mock('node:child_process', () => ({
  spawn: vi.fn(() => {
    throw new Error('spawn ENOMEM');
  }),
}));
beforeEach(() => vi.clearAllMocks());

test('music that is never audible starts no process', () => {
  const music = new Music({onUnavailable() {}});
  music.set({playing: true, volume: 0});
  music.set({playing: false, volume: 50});
  music.stop();
  music.set({playing: true, volume: 50});
  expect(spawn).not.toHaveBeenCalled();
});

test('a machine that can start no more processes has no music, and the game is told once', async () => {
  const onUnavailable = vi.fn();
  const music = new Music({onUnavailable});
  music.set({playing: true, volume: 50});
  music.set({playing: true, volume: 55});
  await expect.poll(() => onUnavailable).toHaveBeenCalledOnce();
});
