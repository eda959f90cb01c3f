import {Box} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import {range} from '../../../engine/lists.ts';
import {type Colour, indexed, noColour} from '../../../graphics/colour.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {Clickable} from '../../../ui/clickable.tsx';
import {useTheme} from '../../../ui/context.ts';
import {Label} from '../../../ui/label.tsx';
import {type Board, type Cell, columnSums, rowSums} from '../rules/board.ts';
import {colourOf, type Palette} from '../rules/palette.ts';
import {type BoardLayout, cellAt, margins} from './board-layout.ts';
import {Tile} from './tile.tsx';

export type BoardViewProps = {
  readonly board: Board;
  readonly palette: Palette;
  readonly layout: BoardLayout;
  readonly cursor?: Cell;
  /** Shown in the cursor's cell in place of its value. The sums through that cell stand out. */
  readonly typed?: string;
  readonly hinted?: boolean;
  /** Holds a tile's colour back, while an animation spreads it along the line. */
  stillDark?(cell: Cell): boolean;
  onCell?(cell: Cell): void;
};

// Palette entries at every depth, because their escape codes are short and each cursor move sends one.
const greys = {dark: [indexed(236), indexed(238)], light: [indexed(254), indexed(252)]};

export const isLit = (board: Board, {row, column}: Cell): boolean =>
  rowSums(board)[row] === 0 || columnSums(board)[column] === 0;

function unlitColour({row, column}: Cell, {ruled}: BoardLayout, theme: Theme): Colour {
  if (ruled || (theme.depth !== 'true' && theme.depth !== '256')) return noColour;
  return (theme.lightBackground ? greys.light : greys.dark)[(row + column) % 2];
}

/** The lower half row of one tile and the upper half row of the next. */
const HalfRows = memo(({above, below, width}: {above: Colour; below: Colour; width: number}): ReactNode => {
  if (above === below) return <Label style={{background: above}}>{' '.repeat(width)}</Label>;
  if (below === noColour) return <Label style={{colour: above}}>{'▀'.repeat(width)}</Label>;
  return <Label style={{colour: below, background: above}}>{'▄'.repeat(width)}</Label>;
});

/** What lies above a row of tiles of even height: a ruled line, or half rows of colour. */
function Edge({row, colours, layout}: {row: number; colours: Colour[][]; layout: BoardLayout}): ReactNode {
  const {size, tile, ruled} = layout;
  const [left, middle, right] = row === 0 ? '╭┬╮' : row === size ? '╰┴╯' : '├┼┤';
  return (
    <Box paddingLeft={margins.left}>
      {ruled ? (
        <Label tone="muted">{left + new Array(size).fill('─'.repeat(tile.width - 1)).join(middle) + right}</Label>
      ) : (
        range(size).map(column => (
          <HalfRows
            key={column}
            above={colours[row - 1]?.[column] ?? noColour}
            below={colours[row]?.[column] ?? noColour}
            width={tile.width}
          />
        ))
      )}
    </Box>
  );
}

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

const LineNumber = memo(
  ({index, isZero, width, indent = 0}: {index: number; isZero: boolean; width: number; indent?: number}): ReactNode => (
    <Box width={width} paddingLeft={indent} flexShrink={0}>
      <Label tone={isZero ? 'good' : 'muted'} bold={isZero}>
        {index}
      </Label>
    </Box>
  ),
);

const Sum = memo(
  ({total, previewed, width}: {total: number; previewed: boolean; width: number}): ReactNode => (
    <Box width={width} flexShrink={0}>
      <Label tone={total === 0 ? 'good' : previewed ? 'accent' : 'plain'} bold={total === 0 || previewed}>
        {`${String(total).padStart(3)}${total === 0 ? ' ✓' : ''}`}
      </Label>
    </Box>
  ),
);

/** The tiles, with row and column numbers before them and the sums after. A line that sums to zero takes its colours. */
export function BoardView({
  board,
  palette,
  layout,
  cursor,
  typed,
  hinted,
  stillDark,
  onCell,
}: BoardViewProps): ReactNode {
  const theme = useTheme();
  const {tile, ruled, size} = layout;
  const [rows, columns] = [rowSums(board), columnSums(board)];
  const lit = ({row, column}: Cell): boolean =>
    (rows[row] === 0 || columns[column] === 0) && !stillDark?.({row, column});
  const colours = board.map((values, row) =>
    values.map((value, column) =>
      lit({row, column}) ? theme.fit(colourOf(palette, value)) : unlitColour({row, column}, layout, theme),
    ),
  );
  const hasEdges = tile.height % 2 === 0;
  const middle = Math.floor(tile.width / 2) + Number(ruled);
  const previewed = typed === undefined ? undefined : cursor;

  const tileAt = (row: number, column: number): ReactNode => {
    const atCursor = cursor?.row === row && cursor.column === column;
    return (
      <Tile
        text={(atCursor ? typed : undefined) ?? String(board[row][column])}
        background={colours[row][column]}
        lit={lit({row, column})}
        cursor={atCursor ? (hinted ? 'hinted' : 'plain') : undefined}
        layout={layout}
      />
    );
  };
  const rule = ruled && <VerticalRule height={tile.height - 1} />;

  return (
    <Clickable
      flexDirection="column"
      width={layout.width}
      onClick={
        onCell &&
        (point => {
          const cell = cellAt(layout, point);
          if (cell) onCell(cell);
        })
      }
    >
      <Box paddingLeft={margins.left}>
        {columns.map((total, column) => (
          <LineNumber key={column} index={column} isZero={total === 0} width={tile.width} indent={middle} />
        ))}
      </Box>
      {rows.map((total, row) => (
        <Fragment key={row}>
          {hasEdges && <Edge row={row} colours={colours} layout={layout} />}
          <Box alignItems="center">
            <LineNumber index={row} isZero={total === 0} width={margins.left} />
            {range(size).map(column => (
              <Fragment key={column}>
                {rule}
                {tileAt(row, column)}
              </Fragment>
            ))}
            {rule}
            <Box marginLeft={1}>
              <Sum total={total} previewed={previewed?.row === row} width={margins.right - 1} />
            </Box>
          </Box>
        </Fragment>
      ))}
      {hasEdges && <Edge row={size} colours={colours} layout={layout} />}
      <Box paddingLeft={margins.left + middle - 2}>
        {columns.map((total, column) => (
          <Sum
            key={column}
            total={total}
            previewed={previewed?.column === column}
            width={column === size - 1 ? 5 : tile.width}
          />
        ))}
      </Box>
    </Clickable>
  );
}
