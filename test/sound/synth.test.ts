import {describe, expect, test} from 'vitest';
import {piano, zither} from '../../source/sound/synth/instruments.ts';
import {rms} from '../support/pulse.ts';
import {between, centsFrom, leftChannel, render, strengthAt} from './measures.ts';

const concertA = {start: 0, held: 3, pitch: 69, force: 0.6, bend: 0, vibrato: false};
const note = (instrument, changes = {}) => leftChannel(render([{...concertA, ...changes}], instrument));
const brightness = samples => strengthAt(between(samples, 0, 0.2), 1760) / strengthAt(between(samples, 0, 0.2), 440);

describe.each(Object.entries({zither, piano}))('the %s', (_, instrument) => {
  test.each([
    ['A2', 45, 110],
    ['middle C', 60, 261.63],
    ['A4', 69, 440],
    ['D6', 86, 1174.66],
  ])('plays %s in tune', (_, pitch, hertz) => {
    expect(Math.abs(centsFrom(between(note(instrument, {pitch}), 0.5, 1.5), hertz))).toBeLessThanOrEqual(4);
  });

  test('dies away, and sooner when the note is let go', () => {
    const held = note(instrument);
    expect(rms(between(held, 2, 2.5))).toBeLessThan(rms(between(held, 0, 0.5)) / 3);
    expect(rms(between(note(instrument, {held: 0.5}), 2, 2.5))).toBeLessThan(rms(between(held, 2, 2.5)) / 3);
  });

  test('is louder and brighter when played harder', () => {
    const [soft, hard] = [0.3, 0.8].map(force => note(instrument, {force}));
    expect(rms(hard)).toBeGreaterThan(2 * rms(soft));
    expect(brightness(hard)).toBeGreaterThan(1.1 * brightness(soft));
  });
});

test('the zither is brighter than the piano', () => {
  expect(brightness(note(zither))).toBeGreaterThan(1.5 * brightness(note(piano)));
});

test('a pressed string arrives at the higher note', () => {
  const pressed = between(note(zither, {bend: 2}), 0.6, 1.6);
  expect(Math.abs(centsFrom(pressed, 493.88))).toBeLessThanOrEqual(4);
  expect(strengthAt(pressed, 493.88)).toBeGreaterThan(10 * strengthAt(pressed, 440));
});

test('vibrato makes a note waver about five times a second', () => {
  const wavering = vibrato => strengthAt(between(note(zither, {vibrato}), 0.7, 2.7), 445.2);
  expect(wavering(true)).toBeGreaterThan(10 * wavering(false));
});
