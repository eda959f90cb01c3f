import {Box} from 'ink';
import {memo, type ReactNode, useState} from 'react';
import {sum} from '../../../engine/lists.ts';
import {effect} from '../../../graphics/grid.ts';
import {Clickable} from '../../../ui/clickable.tsx';
import {useServices} from '../../../ui/context.ts';
import {Label} from '../../../ui/label.tsx';
import {useSession} from '../../../ui/use-session.ts';
import {bestScoreIn, hasWon} from '../rules/game-rules.ts';
import {type Direction, winningTile} from '../rules/rules.ts';
import type {Twenty48Session} from '../setup.ts';
import {arrowFor} from '../wording.ts';
import {Score} from './score.tsx';

export const panelWidth = 19;

type ButtonProps = {readonly hint: Direction | undefined; readonly autoplayKey: string; readonly autoplaying: boolean};

/** Each does what its key does. They are a component of their own, so that a move does not render them. */
const Buttons = memo((props: ButtonProps & {readonly over: boolean; readonly inRace: boolean}): ReactNode => {
  const {hint, autoplayKey, autoplaying, over, inRace} = props;
  const {input} = useServices();
  const arrow = (direction: Direction): ReactNode => (
    <Clickable onClick={() => input.press(direction)}>
      <Label style={direction === hint ? {effects: effect.inverse | effect.bold} : undefined}>
        [ {arrowFor[direction]} ]
      </Label>
    </Clickable>
  );
  const button = (key: string, label: string): ReactNode => (
    <Clickable marginRight={1} onClick={() => input.press(key)}>
      <Label>
        [<Label tone="accent">{key}</Label> {label}]
      </Label>
    </Clickable>
  );
  return (
    <>
      <Box marginLeft={6}>{arrow('up')}</Box>
      <Box columnGap={1} marginBottom={1}>
        {arrow('left')}
        {arrow('down')}
        {arrow('right')}
      </Box>
      {!inRace && (
        <Box flexWrap="wrap">
          {button('z', 'undo')}
          {button('y', 'redo')}
          {!over && button('t', 'hint')}
          {!over && button(autoplayKey, autoplaying ? 'stop' : 'auto')}
          {button('n', 'new game')}
        </Box>
      )}
    </>
  );
});

/** The figures and buttons beside the board. */
export const Panel = memo(({session, ...buttons}: ButtonProps & {readonly session: Twenty48Session}): ReactNode => {
  const {host} = useServices();
  const {game, state, over} = useSession(session);
  // The best is on the disk, so it is read once, and then raised as the store raises it.
  const [best, setBest] = useState(() => host.store.bests.get(bestScoreIn(state)) ?? 0);
  if (state.score > best && state.moves > 0 && !game.assisted && !session.race) setBest(state.score);
  return (
    <Box flexDirection="column" width={panelWidth} flexShrink={0}>
      <Score session={session} />
      {!session.race && <Label>Best: {best}</Label>}
      <Label>Sum: {sum(state.tiles)}</Label>
      <Label>Moves: {state.moves}</Label>
      <Box flexDirection="column" height={4} justifyContent="center">
        {hasWon(state) && !session.race && <Label tone="good">★ {winningTile} reached ★</Label>}
        {over && <Label tone="warning">Game over</Label>}
        {game.assisted && <Label tone="muted">Assisted: no best</Label>}
      </Box>
      <Buttons {...buttons} over={over} inRace={Boolean(session.race)} />
    </Box>
  );
});
