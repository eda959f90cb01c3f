import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {noColour} from '../../../../graphics/colour.ts';
import {effect} from '../../../../graphics/grid.ts';
import type {Tone} from '../../../../graphics/theme.ts';
import {Cells} from '../../../../ui/cells.tsx';
import {useTheme} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import {drawBlockText} from './block-digits.ts';
import type {BoardLayout} from './board-layout.ts';

/** What the margins show of one row or column. */
export type LineFace = {
  readonly index: number;
  readonly total: number;
  readonly atCursor: boolean;
  /** Whether a hint or a lesson is pointing at the line. */
  readonly pointedAt: boolean;
};

const toneOf = ({total, pointedAt}: LineFace, otherwise: Tone): Tone =>
  pointedAt ? 'warning' : total === 0 ? 'good' : otherwise;

type NumberProps = LineFace & {readonly arrow: string; readonly width: number; readonly indent: number};

/** The tick for a zero line goes here, on the far side of the board from the sums, where it cannot be misread. */
export const LineNumber = memo(
  ({arrow, width, indent, ...line}: NumberProps): ReactNode => (
    <Label tone={toneOf(line, 'muted')} bold={line.pointedAt || line.total === 0}>
      {`${' '.repeat(indent)}${line.pointedAt ? arrow : ' '}${line.index}${line.total === 0 ? '✓' : ''}`.padEnd(width)}
    </Label>
  ),
);

type SumProps = LineFace & {readonly layout: BoardLayout; readonly width: number};

/** The sums through the cursor are in reverse. */
export const Sum = memo(({layout, width, ...line}: SumProps): ReactNode => {
  const theme = useTheme();
  const {total, atCursor} = line;
  const {colour = noColour} = theme.tones[toneOf(line, atCursor ? 'accent' : 'plain')];
  const effects = effect.bold | (atCursor ? effect.inverse : effect.none);
  if (layout.bigText) {
    return (
      <Box width={width} flexShrink={0} justifyContent="center">
        <Cells grid={drawBlockText(String(total), {...layout.sum, width: layout.sum.width - 2}, {colour, effects})} />
      </Box>
    );
  }
  const text = `${total < -9 ? '' : ' '}${total} `;
  const before = Math.floor((width - 5) / 2) + 4 - text.length;
  return (
    <Label>
      {' '.repeat(before)}
      <Label style={{colour, effects}}>{text}</Label>
      {' '.repeat(width - before - text.length)}
    </Label>
  );
});
