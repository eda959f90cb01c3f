import type {Point} from '../engine/input.ts';
import {changePen, type Pen, penAt, plainPen} from '../graphics/ansi.ts';
import {noColour} from '../graphics/colour.ts';
import {continuation, Grid} from '../graphics/grid.ts';

const step = (count: number, letter: string): string =>
  count === 0 ? '' : `\x1b[${count === 1 ? '' : count}${letter}`;

function shortestMove(from: Point | undefined, to: Point): string {
  const absolute = to.x === 0 ? `\x1b[${to.y + 1}H` : `\x1b[${to.y + 1};${to.x + 1}H`;
  if (!from) return absolute;
  const across = to.x - from.x;
  const down = to.y - from.y;
  const relative = step(Math.abs(down), down > 0 ? 'B' : 'A') + step(Math.abs(across), across > 0 ? 'C' : 'D');
  return relative.length < absolute.length ? relative : absolute;
}

const sameCell = (one: Grid, other: Grid, cell: number): boolean =>
  one.glyphs[cell] === other.glyphs[cell] &&
  one.colours[cell] === other.colours[cell] &&
  one.backgrounds[cell] === other.backgrounds[cell] &&
  one.effects[cell] === other.effects[cell];

const isBlank = (grid: Grid, cell: number): boolean =>
  grid.glyphs[cell] === ' ' && grid.backgrounds[cell] === noColour && grid.effects[cell] === 0;

/** Terminals agree on the width of Latin letters, arrows, lines and blocks. After anything else, the cursor's place is unknown. */
const isSurelyNarrow = (glyph: string): boolean =>
  glyph === ' ' || /^[ -\u024f\u2190-\u2193\u2500-\u259f]$/.test(glyph);

/** Remembers what the terminal shows, and gives the bytes that turn it into the next frame. Needs line wrap off. */
export class Differ {
  private shown: Grid | undefined;
  private cursor: Point | undefined;
  private pen: Pen = plainPen;

  /** The next frame is drawn from nothing. */
  reset(): void {
    this.shown = undefined;
  }

  update(frame: Grid): string {
    let bytes = '';
    if (this.shown?.width !== frame.width || this.shown.height !== frame.height) {
      // Erasing from the top, unlike ESC [2J, never pushes the screen into a terminal's scrollback.
      bytes = '\x1b[m\x1b[H\x1b[J';
      this.shown = new Grid(frame.width, frame.height);
      this.cursor = {x: 0, y: 0};
      this.pen = plainPen;
    }
    for (let y = 0; y < frame.height; y++) bytes += this.updateRow(this.shown, frame, y);
    this.shown = frame;
    return bytes;
  }

  private updateRow(shown: Grid, frame: Grid, y: number): string {
    const first = y * frame.width;
    let blankFrom = frame.width;
    while (blankFrom > 0 && isBlank(frame, first + blankFrom - 1)) blankFrom--;
    let bytes = '';
    for (let x = 0; x < frame.width; x++) {
      const glyph = frame.glyphs[first + x];
      if (glyph === continuation || sameCell(shown, frame, first + x)) continue;
      if (this.cursor?.x !== x || this.cursor.y !== y) bytes += this.moveTo(frame, {x, y});
      if (x >= blankFrom) return `${bytes}${this.usePen(plainPen)}\x1b[K`;
      const effects = frame.effects[first + x];
      // A space shows no text colour, so the pen's can stay.
      const colour = glyph === ' ' && effects === 0 ? this.pen.colour : frame.colours[first + x];
      const background = frame.backgrounds[first + x];
      const samePen = colour === this.pen.colour && background === this.pen.background && effects === this.pen.effects;
      bytes += samePen ? glyph : this.usePen({colour, background, effects}) + glyph;
      this.cursor = x + 1 < frame.width && isSurelyNarrow(glyph) ? {x: x + 1, y} : undefined;
    }
    return bytes;
  }

  private moveTo(frame: Grid, target: Point): string {
    const from = this.cursor;
    this.cursor = target;
    const move = shortestMove(from, target);
    if (from?.y !== target.y || from.x > target.x || target.x - from.x >= move.length) return move;
    // Typing a few unchanged characters again is shorter than stepping over them.
    let retyped = '';
    for (let cell = from.y * frame.width + from.x; cell < target.y * frame.width + target.x; cell++) {
      if (!/^[ -~]$/.test(frame.glyphs[cell]) || changePen(this.pen, penAt(frame, cell))) return move;
      retyped += frame.glyphs[cell];
    }
    return retyped;
  }

  private usePen(pen: Pen): string {
    const change = changePen(this.pen, pen);
    this.pen = pen;
    return change;
  }
}
