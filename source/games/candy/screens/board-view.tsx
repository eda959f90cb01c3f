import {type ReactNode, useMemo} from 'react';
import type {Size} from '../../../graphics/grid.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useTheme} from '../../../ui/context.ts';
import type {Place} from '../rules/movement.ts';
import {pawnColourOf} from '../rules/players.ts';
import type {Setup, State} from '../rules/rules.ts';
import {type BoardScene, backdropOf, drawBoard} from '../scene/board.ts';

type Props = Omit<BoardScene, 'pawns'> & {
  readonly setup: Setup;
  /** By seat. */
  readonly places: readonly Place[];
  readonly size: Size;
  readonly onClick?: () => void;
};

export function BoardView({setup, places, size: {width, height}, onClick, ...scene}: Props): ReactNode {
  const theme = useTheme();
  const backdrop = useMemo(
    () => backdropOf(setup.layout, {width, height}, theme),
    [setup.layout, width, height, theme],
  );
  const pawns = places.map((at, seat) => ({seat, colour: pawnColourOf(setup, seat), at}));
  return <Canvas grid={drawBoard(backdrop, {...scene, pawns})} onClick={onClick} />;
}

/** A position with no game around it, for a review. */
export function Board({
  setup,
  state,
  size,
}: {
  readonly setup: Setup;
  readonly state: State;
  readonly size: Size;
}): ReactNode {
  return <BoardView setup={setup} places={state.squares} player={state.winner ?? state.player} size={size} />;
}
