import stringWidth from 'string-width';
import {effectCodes, type Pen, plainPen} from '../graphics/ansi.ts';
import {type Colour, indexed, noColour, rgb} from '../graphics/colour.ts';
import {continuation, effect, Grid, type Size} from '../graphics/grid.ts';
import {isNarrow} from './text-width.ts';

const effectsEndedBy: Readonly<Record<number, number>> = {
  22: effect.bold | effect.dim,
  24: effect.underline,
  27: effect.inverse,
};

/** Reads the colour that a code from 30 to 49 or 90 to 107 sets, taking its arguments from the list. */
function takeColour(code: number, rest: number[]): Colour {
  if (code % 10 === 9) return noColour;
  if (code % 10 < 8) return indexed((code % 10) + (code >= 90 ? 8 : 0));
  if (rest.shift() === 5) return indexed(rest.splice(0, 1)[0]);
  const [red, green, blue] = rest.splice(0, 3);
  return rgb(red, green, blue);
}

function applyCodes(start: Pen, codes: number[]): Pen {
  let pen = start;
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const tens = Math.floor(code / 10);
    const begun = effectCodes.find(([, known]) => known === code)?.[0] ?? effect.none;
    if (code === 0) pen = plainPen;
    else if (tens === 3 || tens === 9) pen = {...pen, colour: takeColour(code, codes)};
    else if (tens === 4 || tens === 10) pen = {...pen, background: takeColour(code, codes)};
    else pen = {...pen, effects: (pen.effects | begun) & ~(effectsEndedBy[code] ?? effect.none)};
  }
  return pen;
}

const segmenter = new Intl.Segmenter();

/** Each cell's glyph. Controls and lone combining marks take no cell, and are dropped. */
function cellsOf(text: string): string[] {
  if (isNarrow(text)) return [...text];
  return [...segmenter.segment(text)].flatMap(({segment}) => [segment, continuation].slice(0, stringWidth(segment)));
}

/** One of Ink's frames as cells. Only colours and effects are understood, so no other escape code can pass through. */
export function parseFrame(text: string, {width, height}: Size): Grid {
  const grid = new Grid(width, height);
  let pen = plainPen;
  text.split('\n', height).forEach((line, y) => {
    let x = 0;
    line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
      if (index % 2 === 1) pen = applyCodes(pen, part.split(';').map(Number));
      else
        for (const glyph of cellsOf(part)) {
          if (glyph === continuation && x === width) grid.set(x - 1, y, ' ', pen);
          grid.set(x++, y, glyph, pen);
        }
    });
  });
  return grid;
}
