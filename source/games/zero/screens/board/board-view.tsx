import {Box} from 'ink';
import {Fragment, memo, type ReactNode, useMemo, useRef} from 'react';
import {range} from '../../../../engine/lists.ts';
import {type Colour, noColour} from '../../../../graphics/colour.ts';
import {Grid, type Style} from '../../../../graphics/grid.ts';
import {Cells} from '../../../../ui/cells.tsx';
import {Clickable} from '../../../../ui/clickable.tsx';
import {useTheme} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import {sameData} from '../../../../ui/same-data.ts';
import type {Cell} from '../../rules/board.ts';
import {type BoardLayout, cellAt, leftMargin} from './board-layout.ts';
import {type BoardScene, facesOf, type LineFace, type Pointer, type TileFace, withPointer} from './faces.ts';
import {Figure, LineNumber} from './margins.tsx';
import {isOneLine, Tile} from './tile.tsx';

export type BoardViewProps = BoardScene &
  Pointer & {
    readonly layout: BoardLayout;
    /** Leaves the margins empty, for a picture that is finished. */
    readonly bare?: boolean;
    onCell?(cell: Cell): void;
  };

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

const marginsOf = ({need}: BoardLayout): ('need' | 'sum')[] => (need.width > 0 ? ['need', 'sum'] : ['sum']);

type RowProps = {readonly line?: LineFace; readonly tiles: readonly TileFace[]; readonly layout: BoardLayout};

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
      {line ? (
        <LineNumber {...line} atCursor={false} arrow="▸" width={leftMargin} indent={0} />
      ) : (
        <Label>{' '.repeat(leftMargin)}</Label>
      )}
      {cells}
      {rule}
      {line &&
        marginsOf(layout).map(shows => (
          <Figure key={shows} {...line} shows={shows} room={layout[shows]} width={layout[shows].width} besideRow />
        ))}
    </SideBySide>
  );
}, sameData);

type MarginProps = {readonly columns: readonly LineFace[]; readonly layout: BoardLayout};

const Heading = memo(({columns, layout}: MarginProps): ReactNode => {
  const {tile, ruled} = layout;
  const indent = Math.floor(tile.width / 2) + Number(ruled) - 1;
  const names = marginsOf(layout).map(name =>
    name.padStart(Math.floor((layout[name].width + 3) / 2)).padEnd(layout[name].width),
  );
  return (
    <Label>
      {' '.repeat(leftMargin)}
      {columns.map(line => (
        <LineNumber key={line.index} {...line} arrow="▾" width={tile.width} indent={indent} />
      ))}
      <Label tone="muted">{' '.repeat(Number(ruled)) + names.join('')}</Label>
    </Label>
  );
});

const ColumnFigures = memo(
  ({columns, layout, shows}: MarginProps & {readonly shows: 'need' | 'sum'}): ReactNode => (
    <SideBySide oneLine={layout[shows].height === 1}>
      <Label tone="muted">{shows.padEnd(leftMargin + Number(layout.ruled))}</Label>
      {columns.map(line => (
        <Figure key={line.index} {...line} shows={shows} room={layout[shows]} width={layout.tile.width} />
      ))}
    </SideBySide>
  ),
  sameData,
);

/** The tiles, with row and column numbers before them and the sums after. */
export function BoardView({layout, bare, onCell, cursor, typed, hinted, ...fresh}: BoardViewProps): ReactNode {
  const {tile, offset, size} = layout;
  const theme = useTheme();
  // The faces are worked out again only when more than the cursor has changed.
  const latest = useRef(fresh);
  if (!sameData(latest.current, fresh)) latest.current = fresh;
  const scene = latest.current;
  const still = useMemo(() => facesOf(scene, layout, theme), [scene, layout, theme]);
  const colours = useMemo(() => still.tiles.map(faces => faces.map(face => face.background)), [still]);
  const {rows, columns, tiles} = withPointer(still, {cursor, typed, hinted});

  return (
    <Clickable
      flexDirection="column"
      width={layout.width}
      height={layout.height}
      paddingTop={bare ? 1 : 0}
      onClick={point => {
        const cell = cellAt(layout, point);
        if (cell) onCell?.(cell);
      }}
    >
      {!bare && <Heading columns={still.columns} layout={layout} />}
      {rows.map((line, row) => (
        <Fragment key={row}>
          {offset && <Edge above={colours[row - 1]} below={colours[row]} layout={layout} />}
          <Row line={bare ? undefined : line} tiles={tiles[row]} layout={layout} />
          {!offset && tile.height === 2 && <Edge above={colours[row]} below={colours[row]} layout={layout} />}
        </Fragment>
      ))}
      {offset && <Edge above={colours[size - 1]} layout={layout} />}
      {!bare &&
        marginsOf(layout).map(shows => <ColumnFigures key={shows} columns={columns} layout={layout} shows={shows} />)}
    </Clickable>
  );
}
