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

/** Made when first needed, since that takes longer than drawing a frame. */
let segmenter: Intl.Segmenter | undefined;

/** Each cell's glyph. Controls and lone combining marks take no cell, and are dropped. */
function cellsOf(text: string): string[] {
  if (isNarrow(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({segment}) => [segment, continuation].slice(0, stringWidth(segment)));
}

/** A line of styled text as cells. Only colours and effects are understood, so no other escape code passes through. */
function parseLine(line: string): Grid {
  const cells: {glyph: string; pen: Pen}[] = [];
  let pen = plainPen;
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2 === 1) pen = applyCodes(pen, part.split(';').map(Number));
    else for (const glyph of cellsOf(part)) cells.push({glyph, pen});
  });
  const grid = new Grid(cells.length, 1);
  for (const [x, cell] of cells.entries()) grid.set(x, 0, cell.glyph, cell.pen);
  return grid;
}

const mostLinesCached = 4000;
const parsedLines = new Map<string, Grid>();

/** Most lines of a frame were in the one before. */
function parseLineCached(line: string): Grid {
  let grid = parsedLines.get(line);
  if (!grid) {
    if (parsedLines.size >= mostLinesCached) parsedLines.clear();
    grid = parseLine(line);
    parsedLines.set(line, grid);
  }
  return grid;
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
      const cells = parseLineCached(transformers.reduce((styled, transform) => transform(styled, row), line));
      this.grid.drawGrid(x, y + row, cells);
      // Half of a wide character cannot be shown at the right edge.
      if (cells.glyphs[this.grid.width - x] === continuation) this.grid.set(this.grid.width - 1, y + row, ' ');
    });
  }
}
