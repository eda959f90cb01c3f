import {Box} from 'ink';
import type {ReactNode} from 'react';
import {effect, Grid, type Size} from '../../../../graphics/grid.ts';
import type {Picture} from '../../../../graphics/picture.ts';
import {pictureGrid} from '../../../../graphics/picture-grid.ts';
import type {Theme, Tone} from '../../../../graphics/theme.ts';
import {Canvas} from '../../../../ui/canvas.tsx';
import {useTheme} from '../../../../ui/context.ts';
import {scrollStart} from '../../../../ui/list.tsx';

export type CardFace = {
  readonly name: string;
  readonly picture?: Picture;
  readonly lines: readonly [string, string];
  readonly tone?: Tone;
};

export type CardLayout = {readonly card: Size; readonly side: number; readonly columns: number; readonly rows: number};

/** A thumbnail, three lines and a border. */
export function layOutCards(room: Size): CardLayout {
  const side = room.width >= 132 && room.height >= 30 ? 18 : 10;
  const card = {width: side + (side > 10 ? 4 : 3), height: side / 2 + 5};
  const [columns, rows] = [room.width / card.width, room.height / card.height].map(Math.floor);
  return {card, side, columns: Math.min(6, columns), rows};
}

function drawCard(
  {name, picture, lines, tone}: CardFace,
  {card, side}: CardLayout,
  chosen: boolean,
  theme: Theme,
): Grid {
  const grid = new Grid(card.width, card.height);
  const {tones} = theme;
  const [left, textTop] = [Math.floor((card.width - side) / 2), side / 2 + 1];
  if (picture) grid.drawGrid(left, 1, pictureGrid(picture.resized(side, side), theme));
  else grid.writeCentred(left, Math.ceil(side / 4), side, '?', tones[tone ?? 'muted']);
  if (chosen) grid.outline(0, 0, card.width, card.height, tones.accent);
  const write = (row: number, text: string, style = tones.plain): void =>
    grid.writeCentred(1, textTop + row, card.width - 2, text.slice(0, card.width - 2), style);
  write(0, name, {...tones[chosen ? 'accent' : 'plain'], effects: effect.bold});
  write(1, lines[0], tones[tone ?? 'plain']);
  write(2, lines[1], tones.muted);
  return grid;
}

type CardsProps = {
  readonly faces: readonly CardFace[];
  readonly selected: number;
  readonly layout: CardLayout;
  readonly onClick: (index: number) => void;
};

/** Cards in rows, scrolled to keep the selected one in view. */
export function Cards({faces, selected, layout, onClick}: CardsProps): ReactNode {
  const theme = useTheme();
  const {card, columns, rows} = layout;
  const first = columns * scrollStart(Math.floor(selected / columns), Math.ceil(faces.length / columns), rows);
  return (
    <Box flexWrap="wrap" width={Math.min(columns, faces.length) * card.width}>
      {faces.slice(first, first + rows * columns).map((face, offset) => (
        <Canvas
          key={offset}
          grid={drawCard(face, layout, first + offset === selected, theme)}
          onClick={() => onClick(first + offset)}
        />
      ))}
    </Box>
  );
}
