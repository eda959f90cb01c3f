import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../engine/lists.ts';
import {type Binding, nameOfKeys} from './bindings.ts';
import {Line} from './line.tsx';
import {Clickable} from './surface.tsx';

const gap = 2;

type FooterProps = {
  /** The most useful first: those that do not fit are left to the help. */
  readonly bindings: readonly Binding[];
  /** Always shown, on the right. */
  readonly fixed: readonly Binding[];
  readonly width: number;
  readonly onPress: (key: string) => void;
};

const widthOf = (bindings: readonly Binding[]): number =>
  sum(bindings.map(binding => `${nameOfKeys(binding)} ${binding.label}`.length + gap)) - gap;

export function Footer({bindings, fixed, width, onPress}: FooterProps): ReactNode {
  const labelled = (list: readonly Binding[]): Binding[] => list.filter(binding => binding.label);
  const shown = labelled(bindings);
  while (shown.length > 0 && widthOf([...shown, ...labelled(fixed)]) > width) shown.pop();
  const group = (list: readonly Binding[]): ReactNode => (
    <Box columnGap={gap}>
      {list.map(binding => (
        // A binding shown as several keys has no one meaning for a click.
        <Clickable key={binding.keys[0]} onClick={() => binding.shownAs ?? onPress(binding.keys[0])}>
          <Line>
            <Line tone="accent">{nameOfKeys(binding)}</Line> <Line tone="muted">{binding.label}</Line>
          </Line>
        </Clickable>
      ))}
    </Box>
  );
  return (
    <Box height={1} justifyContent="space-between">
      {group(shown)}
      {group(labelled(fixed))}
    </Box>
  );
}
