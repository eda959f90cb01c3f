import type {Instrument} from '../synth/instruments.ts';

/** A stretch of music in two parts of equal length, written as `notation.ts` describes. */
export type Section = {melody: string; accompaniment: string};

export type Tune = {
  title: string;
  instrument: Instrument;
  quaversPerBar: number;
  quaversPerMinute: number;
  /** Orders in which to play the sections. Each time the tune comes round it takes the next. */
  forms: Section[][];
};
