import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import {useTheme} from '../../../ui/line.tsx';
import {Surface} from '../../../ui/surface.tsx';
import type {Board, Cell} from '../rules/board.ts';
import {cellAt, layOutBoard, smallestLayout} from './board-layout.ts';
import {type BoardScene, drawBoard} from './draw-board.ts';

export const panelWidths = {least: 23, usual: 26, most: 36};

export const tableNeeds = (board: Board): Size => ({
  width: Math.max(64, smallestLayout(board.length).width + panelWidths.least + 2),
  height: 20,
});

type TableProps = {
  readonly scene: BoardScene;
  readonly room: Size;
  readonly onCell?: (cell: Cell) => void;
  readonly panel: (room: Size) => ReactNode;
};

/** The board with a panel beside it. Play, result and replay share it, so the board never moves between them. */
export function Table({scene, room, onCell, panel}: TableProps): ReactNode {
  const theme = useTheme();
  const layout = layOutBoard(scene.board.length, {...room, width: room.width - panelWidths.least - 2}, theme);
  const spare = room.width - layout.width - 2;
  const gap = clamp(spare + 1 - panelWidths.least, 1, 3);
  const widest = room.width >= 110 ? panelWidths.most : panelWidths.usual;
  const panelRoom = {width: Math.min(spare + 1 - gap, widest), height: room.height};
  return (
    <Box columnGap={gap} alignItems="center">
      <Surface
        grid={drawBoard(scene, layout, theme)}
        onClick={point => {
          const cell = cellAt(layout, point);
          if (cell) onCell?.(cell);
        }}
      />
      <Box flexDirection="column" width={panelRoom.width} flexShrink={0}>
        {panel(panelRoom)}
      </Box>
    </Box>
  );
}
