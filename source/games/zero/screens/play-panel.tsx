import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../../graphics/grid.ts';
import {Line, useTheme} from '../../../ui/line.tsx';
import {Surface} from '../../../ui/surface.tsx';
import {drawPreviews} from '../previews.ts';
import {type Board, zeroLines} from '../rules/board.ts';
import {type Palette, pictureOf} from '../rules/palette.ts';

type PlayPanelProps = {
  readonly board: Board;
  readonly palette: Palette;
  readonly turnsLeft: number;
  /** These two are undefined until the solver knows. */
  readonly par: number | undefined;
  readonly winnable: boolean | undefined;
  readonly room: Size;
};

export function PlayPanel({board, palette, turnsLeft, par, winnable, room}: PlayPanelProps): ReactNode {
  const thumbnailRoom = {width: room.height > 30 ? 28 : 18, height: room.height - 7};
  return (
    <>
      <Line bold tone={turnsLeft <= 1 ? 'warning' : 'plain'}>
        Turns left: {turnsLeft}
      </Line>
      <Line>
        Zero lines: {zeroLines(board)} of {2 * board.length}
      </Line>
      <Line>Par: {par ?? '…'}</Line>
      {winnable === undefined && <Line tone="muted">Looking for a win…</Line>}
      {winnable === true && <Line tone="good">Can still be won</Line>}
      {winnable === false && <Line tone="warning">Cannot be won</Line>}
      <Box marginTop={2}>
        <Surface grid={drawPreviews([pictureOf(board, palette, 1)], thumbnailRoom, useTheme())} />
      </Box>
    </>
  );
}
