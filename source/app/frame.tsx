import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../graphics/grid.ts';
import type {Binding} from '../ui/bindings.ts';
import {type Entry, EntryLine} from '../ui/entry.tsx';
import {Footer} from '../ui/footer.tsx';
import {Line} from '../ui/line.tsx';
import {type Message, roomIn, type Screen} from './screen.ts';

export type FrameProps = {
  readonly screen: Screen;
  readonly size: Size;
  readonly message?: Message;
  readonly entry?: Entry;
  readonly volume?: string;
  readonly bindings: readonly Binding[];
  readonly fixed: readonly Binding[];
  readonly onPress: (key: string) => void;
};

export function Frame({screen, size, message, entry, volume, bindings, fixed, onPress}: FrameProps): ReactNode {
  const room = roomIn(size);
  return (
    <Box flexDirection="column" width={size.width} height={size.height}>
      <Box height={1} paddingX={1} columnGap={2} justifyContent="space-between">
        <Line>
          <Line bold>{screen.title}</Line>
          {'  '}
          <Line tone="muted">{screen.subtitle}</Line>
        </Line>
        <Box flexShrink={0} columnGap={2}>
          {screen.unsaved && <Line tone="bad">Not saved</Line>}
          {volume && <Line tone="muted">{volume}</Line>}
        </Box>
      </Box>
      <Box height={room.height} flexShrink={0} flexDirection="column" alignItems="center" justifyContent="center">
        {screen.body(room)}
      </Box>
      <Box height={1} paddingX={1} columnGap={2}>
        {entry && <EntryLine entry={entry} />}
        <Line tone={message?.tone}>{message?.text}</Line>
      </Box>
      <Box paddingX={1} flexDirection="column">
        <Footer bindings={bindings} fixed={fixed} width={size.width - 2} onPress={onPress} />
      </Box>
    </Box>
  );
}

export function TooSmall({size, needs}: {readonly size: Size; readonly needs: Size}): ReactNode {
  const lines = [
    'Window too small',
    `It is ${size.width}×${size.height}; this needs ${needs.width}×${needs.height}.`,
    'The game waits. q leaves.',
  ];
  return (
    <Box width={size.width} height={size.height} flexDirection="column" alignItems="center" justifyContent="center">
      {lines.slice(0, size.height).map((line, index) => (
        <Line key={line} tone={index === 0 ? 'warning' : 'plain'}>
          {line}
        </Line>
      ))}
    </Box>
  );
}
