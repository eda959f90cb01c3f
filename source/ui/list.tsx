import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../engine/lists.ts';
import {Clickable} from './clickable.tsx';
import {Label} from './label.tsx';

export type ListRow = {readonly label: string; readonly detail?: string; readonly spaceAbove?: boolean};

type ListProps = {
  readonly rows: readonly ListRow[];
  readonly selected: number;
  readonly labelWidth: number;
  readonly width: number;
  /** How many rows show at once; the list scrolls to keep the selection among them. */
  readonly mostRows?: number;
  readonly onClick: (index: number) => void;
};

/** The first of `shown` items, out of `count`, that keeps `selected` near the middle. */
export const scrollStart = (selected: number, count: number, shown: number): number =>
  clamp(selected - Math.floor(shown / 2), 0, Math.max(0, count - shown));

export function List({rows, selected, labelWidth, width, mostRows = rows.length, onClick}: ListProps): ReactNode {
  const first = scrollStart(selected, rows.length, mostRows);
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {rows.slice(first, first + mostRows).map(({label, detail, spaceAbove}, offset) => {
        const chosen = first + offset === selected;
        return (
          <Clickable key={offset} height={1} marginTop={spaceAbove ? 1 : 0} onClick={() => onClick(first + offset)}>
            <Box width={labelWidth + 2} flexShrink={0}>
              <Label tone={chosen ? 'accent' : 'plain'} bold={chosen}>
                {chosen ? '▸' : ' '} {label}
              </Label>
            </Box>
            <Label tone={chosen ? 'plain' : 'muted'}>{detail}</Label>
          </Clickable>
        );
      })}
    </Box>
  );
}
