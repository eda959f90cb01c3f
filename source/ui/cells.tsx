import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {styledLines} from '../graphics/ansi.ts';
import type {Grid} from '../graphics/grid.ts';

/** A small drawing, as one ordinary Ink text. For a large or moving one, `Canvas` is quicker. */
export const Cells = memo(
  ({grid}: {readonly grid: Grid}): ReactNode => (
    <Box width={grid.width} height={grid.height} flexShrink={0}>
      <Text>{styledLines(grid).join('\n')}</Text>
    </Box>
  ),
);
