import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {noColour} from '../../../../graphics/colour.ts';
import type {Size} from '../../../../graphics/grid.ts';
import {effect} from '../../../../graphics/grid.ts';
import type {Tone} from '../../../../graphics/theme.ts';
import {Cells} from '../../../../ui/cells.tsx';
import {useTheme} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import {drawBlockText} from './block-digits.ts';
import type {LineFace} from './faces.ts';

const toneOf = ({total, pointedAt}: LineFace, otherwise: Tone): Tone =>
  pointedAt ? 'warning' : total === 0 ? 'good' : otherwise;

/** In Signs colour means a settled cell, so a line that sums to zero is picked out at both its ends. */
const standsOut = ({total, need}: LineFace): boolean => total === 0 && need !== undefined;

type NumberProps = LineFace & {readonly arrow: string; readonly width: number; readonly indent: number};

/** The tick for a zero line goes here, on the far side of the board from the sums, where it cannot be misread. */
export const LineNumber = memo(({arrow, width, indent, ...line}: NumberProps): ReactNode => {
  const {index, total, tag, pointedAt} = line;
  const {colour, effects = effect.none} = useTheme().tones[toneOf(line, tag ? 'accent' : 'muted')];
  const text = `${pointedAt ? arrow : ' '}${index}${total === 0 ? '✓' : (tag ?? '')}`;
  return (
    <Label>
      {' '.repeat(indent)}
      <Label
        style={{colour, effects: effects | (standsOut(line) ? effect.inverse : effect.none)}}
        bold={pointedAt || total === 0 || tag !== undefined}
      >
        {text}
      </Label>
      {' '.repeat(width - indent - text.length)}
    </Label>
  );
});

type FigureProps = LineFace & {
  readonly shows: 'sum' | 'need';
  readonly room: Size;
  /** Keeps the figure clear of the row's last tile. */
  readonly besideRow?: boolean;
  /** The room's own width, or a tile's. */
  readonly width: number;
};

/** A line's sum or its need. The one that the player reasons from is bold, and in reverse on the cursor's lines. */
export const Figure = memo(({shows, room, width, besideRow, ...line}: FigureProps): ReactNode => {
  const {tones} = useTheme();
  const {total, need, atCursor} = line;
  const text = shows === 'need' ? (need ?? '') : String(total);
  const leads = shows === 'need' || need === undefined;
  const tone = /[×x]/.test(text) ? 'bad' : toneOf(line, !leads ? 'muted' : atCursor ? 'accent' : 'plain');
  const effects = effect.bold | ((leads ? atCursor && text !== '' : standsOut(line)) ? effect.inverse : effect.none);
  const style = leads || total === 0 ? {colour: tones[tone].colour ?? noColour, effects} : tones[tone];
  if (room.height > 1) {
    return (
      <Box width={width} flexShrink={0} justifyContent="center">
        <Cells grid={drawBlockText(text, {...room, width: room.width - 2}, style)} />
      </Box>
    );
  }
  const padded = `${text.length > 2 ? '' : ' '}${text} `;
  const end = besideRow ? width : Math.max(0, Math.floor((width - 5) / 2)) + 4;
  const before = end - padded.length;
  return (
    <Label>
      {' '.repeat(before)}
      <Label style={style}>{padded}</Label>
      {' '.repeat(width - before - padded.length)}
    </Label>
  );
});
