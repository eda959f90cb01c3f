import {type ReactNode, useMemo} from 'react';
import type {Size} from '../../../graphics/grid.ts';
import type {BoardProps} from '../../../host/game-definition.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useTheme} from '../../../ui/context.ts';
import type {Layout} from '../rules/layout.ts';
import type {Move, Setup, State} from '../rules/rules.ts';
import {type Backdrop, backdropOf, drawBoard, pawnsAt} from '../scene/board.ts';

export function useBackdrop(layout: Layout, {width, height}: Size): Backdrop {
  const theme = useTheme();
  return useMemo(() => backdropOf(layout, {width, height}, theme), [layout, width, height, theme]);
}

/** A position with no game around it, for a review. */
export function Board({setup, state, size}: BoardProps<Setup, State, Move>): ReactNode {
  const scene = {pawns: pawnsAt(setup, state.squares), player: state.winner ?? state.player};
  return <Canvas grid={drawBoard(useBackdrop(setup.layout, size), scene)} />;
}
