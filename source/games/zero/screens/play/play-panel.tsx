import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import type {Size} from '../../../../graphics/grid.ts';
import {Label} from '../../../../ui/label.tsx';
import {type Board, zeroLines} from '../../rules/board.ts';
import {type Palette, pictureOf} from '../../rules/palette.ts';
import {ImagePreview} from '../image-preview.tsx';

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
  const pictures = useMemo(() => [pictureOf(board, palette, 1)], [board, palette]);
  return (
    <>
      <Label bold tone={turnsLeft <= 1 ? 'warning' : 'plain'}>
        Turns left: {turnsLeft}
      </Label>
      <Label>
        Zero lines: {zeroLines(board)} of {2 * board.length}
      </Label>
      <Label>Par: {par ?? '…'}</Label>
      {winnable === undefined && <Label tone="muted">Looking for a win…</Label>}
      {winnable === true && <Label tone="good">Can still be won</Label>}
      {winnable === false && <Label tone="warning">Cannot be won</Label>}
      <Box marginTop={2}>
        <ImagePreview pictures={pictures} width={room.height > 30 ? 28 : 18} height={room.height - 7} />
      </Box>
    </>
  );
}
