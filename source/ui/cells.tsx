import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../engine/lists.ts';
import {changePen, type Pen, penAt} from '../graphics/ansi.ts';
import type {Grid} from '../graphics/grid.ts';
import {Label} from './label.tsx';

/** A row of the grid, as runs of characters that share a style. */
function runsIn(grid: Grid, row: number): {text: string; style: Pen}[] {
  const runs: {text: string; style: Pen}[] = [];
  for (let cell = row * grid.width; cell < (row + 1) * grid.width; cell++) {
    const [style, last] = [penAt(grid, cell), runs.at(-1)];
    if (last && !changePen(last.style, style)) last.text += grid.glyphs[cell];
    else runs.push({text: grid.glyphs[cell], style});
  }
  return runs;
}

/** A small drawing, as ordinary Ink text. For a large or moving one, `Canvas` is quicker. */
export const Cells = memo(
  ({grid}: {readonly grid: Grid}): ReactNode => (
    <Box flexDirection="column" width={grid.width} flexShrink={0}>
      {range(grid.height).map(row => (
        <Label key={row}>
          {runsIn(grid, row).map(({text, style}, index) => (
            <Label key={index} style={style}>
              {text}
            </Label>
          ))}
        </Label>
      ))}
    </Box>
  ),
);
