import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import type {Size} from '../../../../graphics/grid.ts';
import {useRoom, useTheme} from '../../../../ui/context.ts';
import type {Board} from '../../rules/board.ts';
import {variantOf} from '../../rules/variants.ts';
import {type BoardLayout, layOutBoard, smallestLayout} from './board-layout.ts';
import {BoardView, type BoardViewProps} from './board-view.tsx';

export const panelWidths = {least: 20, wanted: 24, normal: 28, most: 40};

export const windowNeededFor = (board: Board, withNeeds = true): Size => ({
  width: Math.max(60, smallestLayout(board.length, withNeeds).width + 1 + panelWidths.least),
  height: 20,
});

type Props = Omit<BoardViewProps, 'layout'> & {
  /** Takes the board's place, in the same room. */
  cover?(layout: BoardLayout): ReactNode;
  panel(room: Size): ReactNode;
};

/** Play, result and replay share this, so the board never moves between them. */
export function BoardWithPanel({panel, cover, ...view}: Props): ReactNode {
  const [room, theme] = [useRoom(), useTheme()];
  const size = view.board.length;
  // The editor's board is not in play, so it has no open cells.
  const withNeeds = variantOf(view).signs && view.original !== undefined;
  const layout = useMemo(() => {
    const {least, wanted} = panelWidths;
    return layOutBoard(size, {...room, width: room.width - least - 1}, theme, withNeeds, wanted - least);
  }, [size, room, theme, withNeeds]);
  const spare = room.width - layout.width;
  const gap = clamp(spare - panelWidths.wanted - 2, 1, 3);
  const width = clamp(spare - gap - 2, panelWidths.least, room.width >= 110 ? panelWidths.most : panelWidths.normal);
  return (
    <Box columnGap={gap} alignItems="center">
      {cover?.(layout) || <BoardView {...view} layout={layout} />}
      <Box flexDirection="column" width={width} flexShrink={0}>
        {panel({width, height: room.height})}
      </Box>
    </Box>
  );
}
