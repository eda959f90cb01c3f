import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../../../engine/lists.ts';
import {effect} from '../../../graphics/grid.ts';
import {Clickable} from '../../../ui/clickable.tsx';
import {Label} from '../../../ui/label.tsx';
import {hasWon} from '../rules/game-rules.ts';
import {type Direction, type State, winningTile} from '../rules/rules.ts';

export const panelWidth = 19;

export const arrowFor: Readonly<Record<Direction, string>> = {left: '←', right: '→', up: '↑', down: '↓'};

type PanelProps = {
  readonly state: State;
  readonly over: boolean;
  readonly assisted: boolean;
  readonly best: number;
  readonly hint: Direction | undefined;
  readonly autoplaying: boolean;
  /** A button does what its key does. */
  readonly onKey: (key: string) => void;
};

export function Panel({state, over, assisted, best, hint, autoplaying, onKey}: PanelProps): ReactNode {
  const arrow = (direction: Direction): ReactNode => (
    <Clickable onClick={() => onKey(direction)}>
      <Label style={direction === hint ? {effects: effect.inverse | effect.bold} : undefined}>
        [ {arrowFor[direction]} ]
      </Label>
    </Clickable>
  );
  const button = (key: string, label: string): ReactNode => (
    <Clickable marginRight={1} onClick={() => onKey(key)}>
      <Label>
        [<Label tone="accent">{key}</Label> {label}]
      </Label>
    </Clickable>
  );
  return (
    <Box flexDirection="column" width={panelWidth} flexShrink={0}>
      <Label bold>Score: {state.score}</Label>
      <Label>Best: {best}</Label>
      <Label>Sum: {sum(state.tiles)}</Label>
      <Label>Moves: {state.moves}</Label>
      <Box flexDirection="column" height={5} justifyContent="center">
        {hasWon(state) && <Label tone="good">★ {winningTile} reached ★</Label>}
        {over && <Label tone="warning">Game over</Label>}
        {assisted && <Label tone="muted">Assisted: no best</Label>}
      </Box>
      <Box marginLeft={6}>{arrow('up')}</Box>
      <Box columnGap={1} marginBottom={1}>
        {arrow('left')}
        {arrow('down')}
        {arrow('right')}
      </Box>
      <Box flexWrap="wrap">
        {button('z', 'undo')}
        {button('y', 'redo')}
        {button('t', 'hint')}
        {button('a', autoplaying ? 'stop' : 'auto')}
        {button('n', 'new game')}
      </Box>
    </Box>
  );
}
