import {Box} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import {range} from '../../../../engine/lists.ts';
import {type Colour, indexed, noColour} from '../../../../graphics/colour.ts';
import {Grid, type Style} from '../../../../graphics/grid.ts';
import type {Theme} from '../../../../graphics/theme.ts';
import {Cells} from '../../../../ui/cells.tsx';
import {Clickable} from '../../../../ui/clickable.tsx';
import {useTheme} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import {type Board, type Cell, columnSums, hasCell, rowSums, sameCell} from '../../rules/board.ts';
import {colourOf, type Palette} from '../../rules/palette.ts';
import {type BoardLayout, cellAt, leftMargin} from './board-layout.ts';
import {type LineFace, LineNumber, Sum} from './margins.tsx';
import {isOneLine, Tile, type TileFace} from './tile.tsx';

export type BoardViewProps = {
  readonly board: Board;
  readonly palette: Palette;
  readonly layout: BoardLayout;
  /** In Signs, the cells that are locked, and those that the player has marked as settled. */
  readonly locked?: readonly Cell[];
  readonly marked?: readonly Cell[];
  /** The board as it began. Cells that differ from it are marked, and the cursor shows what they held. */
  readonly original?: Board;
  readonly cursor?: Cell;
  /** Shown in the cursor's cell in place of its value. */
  readonly typed?: string;
  /** Whether the cursor is on a cell that a hint has named. */
  readonly hinted?: boolean;
  /** The lines that a hint or a lesson is about. */
  readonly lines?: {readonly rows?: readonly number[]; readonly columns?: readonly number[]};
  /** Holds a tile's colour back, while an animation spreads it along the line. */
  stillDark?(cell: Cell): boolean;
  onCell?(cell: Cell): void;
};

// Greys, so that none is taken for a value's colour, and two of each, for a chequerboard.
// They are palette entries because each cursor move sends one, and those are short.
const shades = {
  dark: {open: [237, 239], settled: [233, 234], pointedAt: [248, 250]},
  light: {open: [251, 249], settled: [255, 254], pointedAt: [240, 242]},
};

export const isLit = (board: Board, {row, column}: Cell): boolean =>
  rowSums(board)[row] === 0 || columnSums(board)[column] === 0;

function markOf(
  {board, original = board, locked, marked}: BoardViewProps,
  cell: Cell,
  theme: Theme,
): string | undefined {
  if (hasCell(locked, cell)) return '*';
  // Without Unicode a dot would be drawn as a star, which means a lock.
  if (original[cell.row][cell.column] !== board[cell.row][cell.column]) return theme.unicode ? '•' : "'";
  return hasCell(marked, cell) ? '=' : undefined;
}

function tileFace(props: BoardViewProps, row: LineFace, column: LineFace, theme: Theme): TileFace {
  const {board, original = board, palette, layout, locked, cursor, typed, hinted, stillDark} = props;
  const cell = {row: row.index, column: column.index};
  const value = board[cell.row][cell.column];
  const lit = (row.total === 0 || column.total === 0) && !stillDark?.(cell);
  const mark = markOf(props, cell, theme);
  const kind = locked && mark ? 'settled' : row.pointedAt || column.pointedAt ? 'pointedAt' : 'open';
  const shaded = !layout.ruled && (theme.depth === 'true' || theme.depth === '256');
  const shade = indexed(shades[theme.lightBackground ? 'light' : 'dark'][kind][(cell.row + cell.column) % 2]);
  const background = lit ? theme.fit(colourOf(palette, value)) : shaded ? shade : noColour;
  const face = {text: String(value), mark, lit, background};
  if (!cursor || !sameCell(cursor, cell)) return face;
  const first = original[cell.row][cell.column];
  const caption = first === value ? undefined : `was ${first}`;
  return {...face, text: typed ?? face.text, caption, cursor: hinted ? 'hinted' : 'plain'};
}

/** The lower half row of one row of tiles and the upper half row of the next. */
function drawHalfRows({above, below, layout: {size, tile}}: EdgeProps): Grid {
  const grid = new Grid(leftMargin + size * tile.width, 1);
  for (const column of range(size)) {
    const [upper, lower] = [above?.[column] ?? noColour, below?.[column] ?? noColour];
    const fill = (glyph: string, style: Style): void =>
      grid.fill(leftMargin + column * tile.width, 0, tile.width, 1, style, glyph);
    if (upper === lower) fill(' ', {background: upper});
    else if (lower === noColour) fill('▀', {colour: upper});
    else fill('▄', {colour: lower, background: upper});
  }
  return grid;
}

/** The rows take plain data that is built afresh in each render, so they are compared by value. */
const sameData = <Props,>(before: Props, after: Props): boolean => JSON.stringify(before) === JSON.stringify(after);

type EdgeProps = {readonly above?: readonly Colour[]; readonly below?: readonly Colour[]; readonly layout: BoardLayout};

/** What lies between rows of tiles of even height: a ruled line, or half rows of colour. */
const Edge = memo((props: EdgeProps): ReactNode => {
  const {above, below, layout} = props;
  const {size, tile, ruled} = layout;
  const [left, middle, right] = !above ? '╭┬╮' : !below ? '╰┴╯' : '├┼┤';
  if (!ruled) return <Cells grid={drawHalfRows(props)} />;
  const line = left + new Array(size).fill('─'.repeat(tile.width - 1)).join(middle) + right;
  return <Label tone="muted">{' '.repeat(leftMargin) + line}</Label>;
}, sameData);

const VerticalRule = memo(
  ({height}: {height: number}): ReactNode => (
    <Box flexDirection="column" flexShrink={0}>
      {range(height).map(row => (
        <Label key={row} tone="muted">
          │
        </Label>
      ))}
    </Box>
  ),
);

/** Parts that are one line high are joined into one text, since a box for each would slow down a large board. */
const SideBySide = ({oneLine, children}: {readonly oneLine: boolean; readonly children: ReactNode}): ReactNode =>
  oneLine ? <Label>{children}</Label> : <Box alignItems="center">{children}</Box>;

type RowProps = {readonly line: LineFace; readonly tiles: readonly TileFace[]; readonly layout: BoardLayout};

const Row = memo(({line, tiles, layout}: RowProps): ReactNode => {
  const rule = layout.ruled && <VerticalRule height={layout.tile.height - 1} />;
  const cells = tiles.map((face, column) => {
    const tile = <Tile key={column} {...face} layout={layout} />;
    return rule ? (
      <Fragment key={column}>
        {rule}
        {tile}
      </Fragment>
    ) : (
      tile
    );
  });
  return (
    <SideBySide oneLine={isOneLine(layout)}>
      <LineNumber {...line} atCursor={false} arrow="▸" width={leftMargin} indent={0} />
      {cells}
      {rule}
      <Sum {...line} layout={layout} width={layout.sum.width} />
    </SideBySide>
  );
}, sameData);

/** The tiles, with row and column numbers before them and the sums after. A line that sums to zero takes its colours. */
export function BoardView(props: BoardViewProps): ReactNode {
  const theme = useTheme();
  const {board, layout, cursor, lines, onCell} = props;
  const {tile, ruled, size, sum} = layout;
  const facesOf = (totals: number[], cursorAt: number | undefined, pointed: readonly number[] = []): LineFace[] =>
    totals.map((total, index) => ({index, total, atCursor: index === cursorAt, pointedAt: pointed.includes(index)}));
  const rows = facesOf(rowSums(board), cursor?.row, lines?.rows);
  const columns = facesOf(columnSums(board), cursor?.column, lines?.columns);
  const tiles = rows.map(row => columns.map(column => tileFace(props, row, column, theme)));
  const colours = tiles.map(faces => faces.map(face => face.background));
  const edgeAbove = (row: number): ReactNode =>
    tile.height % 2 === 0 && <Edge above={colours[row - 1]} below={colours[row]} layout={layout} />;
  const indent = Math.floor(tile.width / 2) + Number(ruled) - 1;

  return (
    <Clickable
      flexDirection="column"
      width={layout.width}
      onClick={point => {
        const cell = cellAt(layout, point);
        if (cell) onCell?.(cell);
      }}
    >
      <Label>
        {' '.repeat(leftMargin)}
        {columns.map(line => (
          <LineNumber key={line.index} {...line} atCursor={false} arrow="▾" width={tile.width} indent={indent} />
        ))}
        <Label tone="muted">{'sum'.padStart(Number(ruled) + (sum.width + 3) / 2)}</Label>
      </Label>
      {rows.map((line, row) => (
        <Fragment key={row}>
          {edgeAbove(row)}
          <Row line={line} tiles={tiles[row]} layout={layout} />
        </Fragment>
      ))}
      {edgeAbove(size)}
      <SideBySide oneLine={!layout.bigText}>
        <Label tone="muted">{'sum'.padEnd(leftMargin + Number(ruled))}</Label>
        {columns.map(line => (
          <Sum key={line.index} {...line} layout={layout} width={tile.width} />
        ))}
      </SideBySide>
    </Clickable>
  );
}
