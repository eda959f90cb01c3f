import {expect, test} from 'vitest';
import {parsePart} from '../../source/sound/tunes/notation.ts';

const timings = text => parsePart(text, 4).notes.map(({pitch, start, length}) => [pitch, start, length]);

test('notes and rests follow one another across bars', () => {
  expect(timings('C4 F#4:2 - | -:3 Eb5')).toEqual([
    [60, 0, 1],
    [66, 1, 2],
    [75, 7, 1],
  ]);
});

test('a chord sounds together, and a run shares its time', () => {
  expect(timings('C4+E4:3 G4,A4')).toEqual([
    [60, 0, 3],
    [64, 0, 3],
    [67, 3, 0.5],
    [69, 3.5, 0.5],
  ]);
});

test('a dynamic mark lasts until the next', () => {
  const [soft, stillSoft, loud] = parsePart('p C4:4 | C4:2 f C4:2', 4).notes.map(note => note.force);
  expect(stillSoft).toBe(soft);
  expect(loud).toBeGreaterThan(soft);
});

test('a note can be pressed up or given vibrato', () => {
  expect(parsePart('F#4>A4:2 A4~:2', 4).notes).toMatchObject([
    {pitch: 66, bend: 3, vibrato: false},
    {pitch: 69, bend: 0, vibrato: true},
  ]);
});

test('a slip in a score is refused and quoted', () => {
  expect(() => parsePart('C4:4 | D4:3', 4)).toThrow('The bar "D4:3" is not 4 quavers long');
  expect(() => parsePart('H4:4', 4)).toThrow('"H4" is not a note');
});
