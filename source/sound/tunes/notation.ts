/*
 * A part is bars divided by `|`, and a bar is words divided by spaces:
 *
 *   F#4  Eb5      a note one quaver long; C4 is middle C
 *   A4:3  -:2     a note of three quavers; a rest of two
 *   G3+B3+D4:4    a chord, spread upwards
 *   D4,E4,A4:2    a run, whose notes share the time
 *   A4>B4  A4~    plucked at A and pressed up to B; with vibrato
 *   pp p mp mf f  the force of the notes that follow
 */

/** Times are in quavers, and pitches in semitones with middle C at 60. */
export type Note = {
  start: number;
  length: number;
  pitch: number;
  force: number;
  bend: number;
  vibrato: boolean;
  placeInChord: number;
};

export type Part = {notes: Note[]; quavers: number};

const forces: Record<string, number> = {pp: 0.32, p: 0.43, mp: 0.56, mf: 0.67, f: 0.77};
const semitonesAboveC: Record<string, number> = {C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11};
const accidentals: Record<string, number> = {'': 0, '#': 1, b: -1};

function parsePitch(name: string): number {
  const [, letter, accidental, octave] = name.match(/^([A-G])([#b]?)(\d)$/) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(octave) + 1) + semitonesAboveC[letter] + accidentals[accidental];
}

function parseTone(text: string): Pick<Note, 'pitch' | 'bend' | 'vibrato'> {
  const [pitch, pressedTo = pitch] = text.replace(/~$/, '').split('>').map(parsePitch);
  return {pitch, bend: pressedTo - pitch, vibrato: text.endsWith('~')};
}

function parseRun(text: string, start: number, quavers: number, force: number): Note[] {
  const chords = text.split(',');
  const length = quavers / chords.length;
  return chords.flatMap((chord, step) =>
    chord
      .split('+')
      .map((tone, placeInChord) => ({...parseTone(tone), start: start + step * length, length, force, placeInChord})),
  );
}

export function parsePart(text: string, quaversPerBar: number): Part {
  const notes: Note[] = [];
  let force = forces.mp;
  let quavers = 0;
  for (const bar of text.split('|').map(bar => bar.trim())) {
    const barEnd = quavers + quaversPerBar;
    for (const word of bar.split(/\s+/)) {
      if (word in forces) {
        force = forces[word];
        continue;
      }
      const [run, length = '1'] = word.split(':');
      if (run !== '-') notes.push(...parseRun(run, quavers, Number(length), force));
      quavers += Number(length);
    }
    if (quavers !== barEnd) throw new Error(`The bar "${bar}" is not ${quaversPerBar} quavers long`);
  }
  return {notes, quavers};
}
