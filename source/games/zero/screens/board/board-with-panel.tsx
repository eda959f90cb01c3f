import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import type {Size} from '../../../../graphics/grid.ts';
import {useRoom, useTheme} from '../../../../ui/context.ts';
import type {Board} from '../../rules/board.ts';
import {layOutBoard, smallestLayout} from './board-layout.ts';
import {BoardView, type BoardViewProps} from './board-view.tsx';

export const panelWidths = {least: 23, normal: 26, most: 36};

export const windowNeededFor = (board: Board): Size => ({
  width: Math.max(60, smallestLayout(board.length).width + panelWidths.least + 2),
  height: 20,
});

type Props = Omit<BoardViewProps, 'layout'> & {panel(room: Size): ReactNode};

/** Play, result and replay share this, so the board never moves between them. */
export function BoardWithPanel({panel, ...view}: Props): ReactNode {
  const [room, theme] = [useRoom(), useTheme()];
  const size = view.board.length;
  const layout = useMemo(
    () => layOutBoard(size, {...room, width: room.width - panelWidths.least - 2}, theme),
    [size, room, theme],
  );
  const spare = room.width - layout.width - 2;
  const gap = clamp(spare + 1 - panelWidths.least, 1, 3);
  const width = Math.min(spare + 1 - gap, room.width >= 110 ? panelWidths.most : panelWidths.normal);
  return (
    <Box columnGap={gap} alignItems="center">
      <BoardView {...view} layout={layout} />
      <Box flexDirection="column" width={width} flexShrink={0}>
        {panel({width, height: room.height})}
      </Box>
    </Box>
  );
}
