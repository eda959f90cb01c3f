import {expect, onTestFinished, test} from 'vitest';
import {eventually, startGame} from '../sound/start-game.ts';
import {peak, rms, startPulse} from '../support/pulse.ts';

async function gameWithMusic() {
  const pulse = await startPulse();
  onTestFinished(pulse.stop);
  const game = startGame({PATH: process.env.PATH, ...pulse.env});
  game.play(100);
  await pulse.hearsSound();
  const running = () => pulse.soundProcesses().map(({name}) => name);
  return {pulse, game, running};
}

test('the music is heard, follows the volume, and is silent when muted', async () => {
  const {pulse, game, running} = await gameWithMusic();
  const loud = await pulse.listen(2);
  expect(peak(loud)).toBeLessThan(1);

  game.play(10);
  const isQuiet = samples => rms(samples) < rms(loud) / 10 && rms(samples) > rms(loud) / 200;
  await pulse.listenUntil(isQuiet);
  expect(await pulse.listen(2)).toSatisfy(isQuiet);

  game.play(0);
  await eventually(running).toEqual(['music.worker']);
  await pulse.hearsSilence();

  game.play(50);
  await pulse.hearsSound();
  expect(game.printed).toEqual(['Reeds at Dusk']);
});

test('the music pauses while the game is suspended, and goes on afterwards', async () => {
  const {pulse, game, running} = await gameWithMusic();
  game.set({playing: false, volume: 100}, 'suspend');
  await eventually(running).toEqual(['music.worker']);
  await pulse.hearsSilence();

  game.signal('SIGCONT');
  game.play(100);
  await pulse.hearsSound();
  expect(game.printed).toEqual(['Reeds at Dusk']);
});

test.each([
  ['playing', {playing: true, volume: 100}, undefined, 2],
  ['muted', {playing: true, volume: 0}, undefined, 1],
  ['suspended', {playing: false, volume: 100}, 'suspend', 1],
])('nothing is left after kill -9 while %s', async (_, wanted, afterwards, processes) => {
  const {pulse, game, running} = await gameWithMusic();
  game.set(wanted, afterwards);
  await eventually(running).toHaveLength(processes);
  game.signal('SIGKILL');
  await eventually(running).toEqual([]);
  await pulse.hearsSilence();
});

test('the piano follows the zither', async () => {
  const {pulse, game} = await gameWithMusic();
  // Steps between samples grow with pitch, so this is higher for a brighter sound.
  const brightness = samples => rms(samples.slice(1).map((sample, at) => sample - samples[at])) / rms(samples);
  const zither = await pulse.listen(10);
  await eventually(() => game.printed, 240_000).toEqual(['Reeds at Dusk', 'Lamplight']);
  await pulse.hearsSound();
  const piano = await pulse.listen(10);
  expect(rms(piano)).toBeGreaterThan(0.01);
  expect(brightness(piano)).toBeLessThan(0.75 * brightness(zither));
});
