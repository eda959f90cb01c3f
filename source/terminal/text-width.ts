// The build puts these two in place of string-width and Intl.Segmenter throughout the bundle, Ink included.
// Both take long to start and to run, and the program's own text never needs them.

declare const require: (name: 'real-string-width') => {default(text: string): number};

/** Latin letters, punctuation, arrows, lines, blocks and our marks: each is one cell, and combines with nothing. */
export const isNarrow = (text: string): boolean => /^[ -~\xa1-\xac\xae-\xff…←-↓─-▟▲▸▼◂○★☆✓≈]*$/.test(text);

export default function stringWidth(text: string): number {
  const visible = text.replace(/\x1b\[[\d;]*m/g, '');
  return isNarrow(visible) ? visible.length : require('real-string-width').default(text);
}

type Segment = {readonly segment: string; readonly index: number};

let graphemes: Intl.Segmenter | undefined;

class Segmenter {
  segment(text: string): Iterable<Segment> & {containing(index: number): Segment | undefined} {
    if (isNarrow(text.replaceAll('\x1b', ''))) {
      const segments = [...text].map((segment, index) => ({segment, index}));
      return Object.assign(segments, {containing: (index: number) => segments[index]});
    }
    // Named apart, or the build would replace this one too.
    const {Segmenter: Real} = Intl;
    graphemes ??= new Real();
    return graphemes.segment(text);
  }
}

export {Segmenter as 'Intl.Segmenter'};
