import {type Colour, indexed, mix, noColour, white} from '../../../../graphics/colour.ts';
import type {Theme} from '../../../../graphics/theme.ts';
import {type Board, type Cell, hasCell, type Line, lineSum, sameLine, signed, valueAt} from '../../rules/board.ts';
import {colourOf, type Palette} from '../../rules/palette.ts';
import type {Setup, State, Tag} from '../../rules/rules.ts';
import {needsOf, pencilledBoard, type Working} from '../../rules/settling.ts';
import {groupLetters} from '../../rules/tags.ts';
import {type VariantName, variantOf} from '../../rules/variants.ts';
import type {BoardLayout} from './board-layout.ts';

/** All that a board shows. */
export type BoardScene = Working & {
  readonly palette: Palette;
  /** The board as it began. Cells that differ from it are marked, and the cursor shows what they held. */
  readonly original?: Board;
  readonly tags?: readonly Tag[];
  /** Set for a picture, whose numbers fade when it is won. */
  readonly isPicture?: boolean;
  /** The lines that a hint or a lesson is about. */
  readonly lines?: {readonly rows?: readonly number[]; readonly columns?: readonly number[]};
  readonly traps?: readonly Cell[];
  /** Holds a tile's colour back, while an animation spreads it along the line. */
  stillDark?(cell: Cell): boolean;
  /** For a win: how far a wave of light has passed over a tile, from 0 to 1. A picture's numbers fade in it. */
  wave?(cell: Cell): number;
};

/** Kept apart from the scene, because it changes with most keys. */
export type Pointer = {
  readonly cursor?: Cell;
  /** Shown in the cursor's cell in place of its value. */
  readonly typed?: string;
  /** Whether the cursor is on a cell that a hint has named. */
  readonly hinted?: boolean;
};

/** A game as the board shows it. */
export const sceneOf = (
  {board: original, palette, picture}: Pick<Setup, 'board' | 'palette' | 'picture'>,
  state: Working & Pick<State, 'tags'>,
): BoardScene => {
  const {board, locked, marked, pencilled, tags} = state;
  return {board, locked, marked, pencilled, tags, original, palette, isPicture: picture !== undefined};
};

/** What the margins show of one row or column. */
export type LineFace = {
  readonly index: number;
  readonly total: number;
  /** In Signs, what the open cells must add up to, or a cross if none is left to do it. */
  readonly need?: string;
  readonly tag?: string;
  readonly atCursor?: boolean;
  /** Whether a hint or a lesson is pointing at the line. */
  readonly pointedAt: boolean;
};

export type TileFace = {
  readonly text: string;
  /** One character after the value, for a cell that is locked, settled, changed, pencilled or a trap. */
  readonly mark?: string;
  /** A few words under the value, when the cursor is on a tile that has room. */
  readonly caption?: string;
  readonly background: Colour;
  /** The text's colour, while it fades. */
  readonly colour?: Colour;
  /** Whether the tile is on a line that sums to zero. */
  readonly lit: boolean;
  readonly pencilled?: boolean;
  readonly cursor?: 'plain' | 'hinted';
};

// Greys, so that none is taken for a value's colour, and two of each, for a chequerboard.
// They are palette entries because each cursor move sends one, and those are short.
const shades = {
  dark: {
    open: [237, 239],
    grouped: [241, 242],
    pointedAt: [248, 250],
    plus: [241, 242],
    minus: [236, 237],
    pointedAtMinus: [246, 247],
  },
  light: {
    open: [251, 249],
    grouped: [255, 254],
    pointedAt: [240, 242],
    plus: [254, 253],
    minus: [248, 247],
    pointedAtMinus: [236, 237],
  },
};

type Spot = {
  readonly value: number;
  readonly settled: boolean;
  readonly lit: boolean;
  readonly row: LineFace;
  readonly column: LineFace;
};

/** How one variant's tiles look. */
type Look = {
  text(value: number): string;
  /** How much of its value's colour a tile takes, from 0 to 1. */
  colourShare(spot: Spot, isPicture?: boolean): number;
  shade(spot: Spot): keyof typeof shades.dark;
};

const looks: Readonly<Record<VariantName, Look>> = {
  classic: {
    text: String,
    colourShare: ({lit}) => Number(lit),
    shade: ({row, column}) =>
      row.pointedAt || column.pointedAt ? 'pointedAt' : row.tag && row.tag === column.tag ? 'grouped' : 'open',
  },
  signs: {
    text: signed,
    // Off the lines that sum to zero a colour is dull, except in a picture, whose colours must be true.
    colourShare: ({settled, lit}, isPicture) => (settled ? (lit || isPicture ? 1 : 0.55) : 0),
    shade({value, row, column}) {
      if (row.pointedAt || column.pointedAt) return value > 0 ? 'pointedAt' : 'pointedAtMinus';
      return value > 0 ? 'plus' : 'minus';
    },
  },
};

function markOf(
  {board, original = board, locked, marked, pencilled, traps}: BoardScene,
  cell: Cell,
  theme: Theme,
): string | undefined {
  if (hasCell(locked, cell)) return '*';
  if (hasCell(pencilled, cell)) return '?';
  if (hasCell(traps, cell)) return theme.unicode ? '×' : 'x';
  // Without Unicode a dot would be drawn as a star, which means a lock.
  if (valueAt(original, cell) !== valueAt(board, cell)) return theme.unicode ? '•' : "'";
  return hasCell(marked, cell) ? '=' : undefined;
}

function inWave(face: TileFace, passed: number, fades: boolean, theme: Theme): TileFace {
  const smooth = theme.depth === 'true' || theme.depth === '256';
  const background = smooth
    ? theme.fit(mix(face.background, white, 0.6 * Math.sin(Math.PI * passed)))
    : face.background;
  if (!fades) return {...face, background};
  if (passed >= 1) return {text: '', background, lit: false};
  return {
    ...face,
    background,
    colour: smooth ? theme.fit(mix(theme.textOn(background), background, passed)) : undefined,
  };
}

export type Faces = {readonly rows: LineFace[]; readonly columns: LineFace[]; readonly tiles: TileFace[][]};

export function facesOf(scene: BoardScene, layout: BoardLayout, theme: Theme): Faces {
  const {original = scene.board, palette, lines, tags, isPicture} = scene;
  const board = pencilledBoard(scene);
  const look = looks[variantOf(scene).name];
  const needOf = layout.need.width > 0 ? needsOf({board: original}, scene) : undefined;
  const smooth = theme.depth === 'true' || theme.depth === '256';

  const lineFace = (line: Line): LineFace => {
    const [need, tag] = [needOf?.(line), tags?.find(each => sameLine(each, line))];
    return {
      index: line.index,
      total: lineSum(board, line),
      need: need && (need.digits.length > 0 ? signed(need.target) : need.target === 0 ? '' : theme.unicode ? '×' : 'x'),
      tag: tag && groupLetters[tag.group],
      pointedAt: lines?.[`${line.kind}s`]?.includes(line.index) ?? false,
    };
  };
  const [rows, columns] = (['row', 'column'] as const).map(kind => board.map((_, index) => lineFace({kind, index})));

  const tileFace = (row: LineFace, column: LineFace): TileFace => {
    const cell = {row: row.index, column: column.index};
    const [value, mark] = [valueAt(board, cell), markOf(scene, cell, theme)];
    const pencilled = mark === '?';
    const lit = (row.total === 0 || column.total === 0) && !scene.stillDark?.(cell);
    const spot = {value, lit, row, column, settled: scene.wave !== undefined || (mark !== undefined && !pencilled)};
    const share = pencilled ? 0 : look.colourShare(spot, isPicture);
    const greys = shades[theme.lightBackground ? 'light' : 'dark'];
    const grey = smooth && !layout.ruled ? indexed(greys[look.shade(spot)][(cell.row + cell.column) % 2]) : noColour;
    const colour = colourOf(palette, value);
    const background =
      share === 0 ? grey : theme.fit(share < 1 && smooth ? mix(indexed(greys.open[0]), colour, share) : colour);
    const first = valueAt(original, cell);
    const caption = first === value || pencilled ? undefined : `was ${look.text(first)}`;
    const face = {text: look.text(value), mark, caption, lit, pencilled, background};
    return scene.wave ? inWave(face, scene.wave(cell), Boolean(isPicture), theme) : face;
  };
  return {rows, columns, tiles: rows.map(row => columns.map(column => tileFace(row, column)))};
}

/** Every face that the cursor does not touch stays the same object. */
export function withPointer(faces: Faces, {cursor, typed, hinted}: Pointer): Faces {
  const face = cursor && faces.tiles[cursor.row]?.[cursor.column];
  if (!cursor || !face) return faces;
  const {row, column} = cursor;
  const tile: TileFace = {...face, text: typed ?? face.text, cursor: hinted ? 'hinted' : 'plain'};
  return {
    rows: faces.rows.with(row, {...faces.rows[row], atCursor: true}),
    columns: faces.columns.with(column, {...faces.columns[column], atCursor: true}),
    tiles: faces.tiles.with(row, faces.tiles[row].with(column, tile)),
  };
}
