import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../../../engine/lists.ts';
import {effect} from '../../../graphics/grid.ts';
import {Line} from '../../../ui/line.tsx';
import {Clickable} from '../../../ui/surface.tsx';
import {hasWon} from '../rules/game-rules.ts';
import {type Direction, winningTile} from '../rules/rules.ts';
import type {Twenty48Session} from '../session.ts';

export const panelWidth = 19;

export const arrowFor: Readonly<Record<Direction, string>> = {left: '←', right: '→', up: '↑', down: '↓'};

type PanelProps = {
  readonly match: Twenty48Session;
  readonly best: number;
  readonly hint: Direction | undefined;
  readonly autoplaying: boolean;
  /** A button does what its key does. */
  readonly onKey: (key: string) => void;
};

export function Panel({match, best, hint, autoplaying, onKey}: PanelProps): ReactNode {
  const {state, over, game} = match;
  const arrow = (direction: Direction): ReactNode => (
    <Clickable onClick={() => onKey(direction)}>
      <Line style={direction === hint ? {effects: effect.inverse | effect.bold} : undefined}>
        [ {arrowFor[direction]} ]
      </Line>
    </Clickable>
  );
  const button = (key: string, label: string): ReactNode => (
    <Clickable marginRight={1} onClick={() => onKey(key)}>
      <Line>
        [<Line tone="accent">{key}</Line> {label}]
      </Line>
    </Clickable>
  );
  return (
    <Box flexDirection="column" width={panelWidth} flexShrink={0}>
      <Line bold>Score: {state.score}</Line>
      <Line>Best: {best}</Line>
      <Line>Sum: {sum(state.tiles)}</Line>
      <Line>Moves: {state.moves}</Line>
      <Box flexDirection="column" height={5} justifyContent="center">
        {hasWon(state) && <Line tone="good">★ {winningTile} reached ★</Line>}
        {over && <Line tone="warning">Game over</Line>}
        {game.assisted && <Line tone="muted">Assisted: no best</Line>}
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
