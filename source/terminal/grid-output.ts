import stringWidth from 'string-width';
import {BoundedCache} from '../engine/bounded-cache.ts';
import {effectCodes, type Pen, plainPen} from '../graphics/ansi.ts';
import {type Colour, indexed, noColour, rgb} from '../graphics/colour.ts';
import {continuation, effect, Grid, type Size} from '../graphics/grid.ts';
import {isNarrow} from './text-width.ts';

const effectsBegunBy: Readonly<Record<number, number>> = Object.fromEntries(
  effectCodes.map(([bit, code]) => [code, bit]),
);
const effectsEndedBy: Readonly<Record<number, number>> = {
  0: ~effect.none,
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

/** What one escape code does to a pen. */
type PenChange = {colour?: Colour; background?: Colour; effectsBegun: number; effectsEnded: number};

function parseCodes(text: string): PenChange {
  const codes = text.split(';').map(Number);
  const change: PenChange = {colour: undefined, background: undefined, effectsBegun: 0, effectsEnded: 0};
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const tens = Math.floor(code / 10);
    const ended = effectsEndedBy[code] ?? effect.none;
    if (code === 0) change.colour = change.background = noColour;
    else if (tens === 3 || tens === 9) change.colour = takeColour(code, codes);
    else if (tens === 4 || tens === 10) change.background = takeColour(code, codes);
    change.effectsEnded |= ended;
    change.effectsBegun = (change.effectsBegun | (effectsBegunBy[code] ?? effect.none)) & ~ended;
  }
  return change;
}

/** Most codes and lines of a frame were in the one before. */
const parsedCodes = new BoundedCache<PenChange>();
const parsedLines = new BoundedCache<Span[]>();

const applyChange = (pen: Pen, change: PenChange): Pen => ({
  colour: change.colour ?? pen.colour,
  background: change.background ?? pen.background,
  effects: (pen.effects & ~change.effectsEnded) | change.effectsBegun,
});

/** Made when first needed, since that takes longer than drawing a frame. */
let segmenter: Intl.Segmenter | undefined;

/** Each cell's glyph. Controls and lone combining marks take no cell, and are dropped. */
function cellsOf(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({segment}) => [segment, continuation].slice(0, stringWidth(segment)));
}

/** Cells that share a style. */
type Span = {readonly glyphs: readonly string[]; readonly pen: Pen};

/** Only colours and effects are understood, so no other escape code passes through. */
function parseLine(line: string): Span[] {
  const spans: Span[] = [];
  let pen = plainPen;
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2 === 1) pen = applyChange(pen, parsedCodes.getOrMake(part, parseCodes));
    else if (part) spans.push({glyphs: cellsOf(part), pen});
  });
  return spans;
}

/** Styles one line of a text. The canvas component's has the finished cells too, which saves parsing them. */
type Transformer = ((line: string, index: number) => string) & {readonly grid?: Grid};

/** Takes the place of Ink's `Output` class, and collects a frame as cells. It does not support `overflow="hidden"`. */
export class GridOutput {
  readonly grid: Grid;

  constructor({width, height}: Size) {
    this.grid = new Grid(width, height);
  }

  write(x: number, y: number, text: string, {transformers}: {readonly transformers: readonly Transformer[]}): void {
    const ready = transformers[0]?.grid;
    if (ready) {
      this.grid.drawGrid(x, y, ready);
      return;
    }
    text.split('\n').forEach((line, row) => {
      this.writeLine(
        x,
        y + row,
        transformers.reduce((styled, transform) => transform(styled, row), line),
      );
    });
  }

  private writeLine(left: number, y: number, line: string): void {
    const {grid} = this;
    let x = left;
    parsedLines.getOrMake(line, parseLine).forEach(({glyphs, pen}) => {
      for (let index = 0; index < glyphs.length; index++, x++) {
        // Half of a wide character cannot be shown at the right edge.
        if (x === grid.width && glyphs[index] === continuation) grid.set(x - 1, y, ' ');
        else grid.set(x, y, glyphs[index], pen);
      }
    });
  }
}
