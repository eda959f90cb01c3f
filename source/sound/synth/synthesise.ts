import {type Block, blockSeconds, silentBlock} from '../format.ts';
import type {Instrument} from './instruments.ts';
import {Room} from './room.ts';
import {ease, type Stroke, Voice} from './voice.ts';

/** After the last note is let go, the sound dies away and is faded to nothing, so that another tune can follow. */
const afterglowSeconds = 2.5;

/** The sound of a performance, made only as fast as it is asked for. */
export function* synthesise(strokes: readonly Stroke[], instrument: Instrument): Generator<Block, void> {
  const waiting = strokes.toSorted((one, other) => one.start - other.start);
  const lastRelease = Math.max(...strokes.map(({start, held}) => start + held));
  const end = lastRelease + afterglowSeconds;
  const room = new Room();
  let voices: Voice[] = [];
  for (let now = 0, next = 0; now < end; now += blockSeconds) {
    while (next < waiting.length && waiting[next].start <= now) voices.push(new Voice(waiting[next++], instrument));
    const block = silentBlock();
    for (const voice of voices) voice.addTo(block);
    voices = voices.filter(voice => voice.audible);
    room.addEchoes(block);
    yield now < lastRelease
      ? block
      : block.map((sample, at) => sample * ease(now + (blockSeconds * at) / block.length, end, lastRelease));
  }
}
