import {isNarrow} from '../../../source/terminal/text-width.ts';

type Segment = {readonly segment: string; readonly index: number};

let real: Intl.Segmenter | undefined;

/** Splits text into graphemes. `Intl.Segmenter` is slow to create and to run, so narrow text does without it. */
export const segmenter = {
  segment(text: string): Iterable<Segment> & {containing(index: number): Segment | undefined} {
    if (isNarrow(text.replaceAll('\x1b', ''))) {
      const segments = [...text].map((segment, index) => ({segment, index}));
      return Object.assign(segments, {containing: (index: number) => segments[index]});
    }
    real ??= new Intl.Segmenter();
    return real.segment(text);
  },
};
