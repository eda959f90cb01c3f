import {Box} from 'ink';
import {type ReactNode, useEffectEvent, useLayoutEffect, useMemo} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import {useTheme} from '../../../../ui/context.ts';
import {useAnimation} from '../../../../ui/use-animation.ts';
import {type Cell, isWon} from '../../rules/board.ts';
import {pictureOf} from '../../rules/palette.ts';
import type {ZeroSession} from '../../rules/rules.ts';
import type {BoardLayout} from '../board/board-layout.ts';
import {ImagePreview} from '../image-preview.tsx';

const waveMilliseconds = {board: 600, picture: 1200};

/** The share of the animation that the wave takes to pass one tile. */
const waveWidth = 0.4;

type WinScene = {wave?(cell: Cell): number; readonly bare?: boolean; cover?(layout: BoardLayout): ReactNode};

/** Props for a won board: a wave of light crosses it, and leaves a picture with no numbers or margins. */
export function useWinScene({setup, state}: ZeroSession): WinScene {
  const {board, turnsUsed} = state;
  const theme = useTheme();
  const won = isWon(board);
  const animation = useAnimation<true>();
  const start = useEffectEvent(() => animation.start(true, waveMilliseconds[setup.picture ? 'picture' : 'board']));
  useLayoutEffect(() => {
    if (won && turnsUsed > 0) start();
  }, [won, turnsUsed]);
  const pictures = useMemo(() => [pictureOf(board, setup.palette, 1)], [board, setup.palette]);
  if (!won) return {};

  const bare = setup.picture !== undefined && !animation.subject;
  return {
    wave: ({row, column}) =>
      clamp((animation.progress - ((1 - waveWidth) * (row + column)) / (2 * board.length)) / waveWidth, 0, 1),
    bare,
    // Ruled lines would cut the picture up, and without colour only shading can show it.
    cover: ({ruled, tile, width, height}) =>
      bare &&
      (ruled || theme.depth === 'none' || tile.height === 1) && (
        <Box width={width} height={height} flexShrink={0} alignItems="center" justifyContent="center">
          <ImagePreview pictures={pictures} width={width - 2} height={height - 1} />
        </Box>
      ),
  };
}
