import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../../../engine/lists.ts';
import {effect, Grid, type Size} from '../../../../graphics/grid.ts';
import type {Picture} from '../../../../graphics/picture.ts';
import {pictureGrid} from '../../../../graphics/picture-grid.ts';
import type {Theme, Tone} from '../../../../graphics/theme.ts';
import {Canvas} from '../../../../ui/canvas.tsx';
import {useTheme} from '../../../../ui/context.ts';
import {scrollStart} from '../../../../ui/list.tsx';

export type Card = {
  readonly name: string;
  readonly picture?: Picture;
  readonly lines: readonly [string, string];
  readonly tone?: Tone;
  /** Replaces the second line, for a board with an unfinished game. */
  readonly inProgress?: boolean;
  /** Shown in the message row while the card is selected. */
  readonly note: string;
  open(): void;
};

export type CardLayout = {readonly card: Size; readonly side: number; readonly columns: number; readonly rows: number};

/** A thumbnail, three lines and a border. */
export function layOutCards(room: Size): CardLayout {
  const side = room.width >= 132 && room.height >= 30 ? 18 : room.height >= 20 ? 10 : 6;
  const card = {width: side > 10 ? 22 : 13, height: side / 2 + 5};
  const [columns, rows] = [room.width / card.width, room.height / card.height].map(Math.floor);
  return {card, side, columns: Math.min(6, columns), rows};
}

/** The indices of the cards in view, scrolled to keep the selected one among them. */
export function cardsInView({columns, rows}: CardLayout, selected: number, count: number): number[] {
  const first = columns * scrollStart(Math.floor(selected / columns), Math.ceil(count / columns), rows);
  return range(Math.min(rows * columns, count - first)).map(offset => first + offset);
}

function drawCard(
  {name, picture, lines, tone, inProgress}: Card,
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
  write(2, inProgress ? 'in progress' : lines[1], tones[inProgress ? 'warning' : 'muted']);
  return grid;
}

type Props = {
  readonly cards: readonly Card[];
  /** An index into `cards`, as `onClick` gives. */
  readonly selected: number;
  readonly layout: CardLayout;
  onClick(index: number): void;
};

export function Cards({cards, selected, layout, onClick}: Props): ReactNode {
  const theme = useTheme();
  return (
    <Box flexWrap="wrap" width={layout.columns * layout.card.width}>
      {cards.map((card, index) => (
        <Canvas key={index} grid={drawCard(card, layout, index === selected, theme)} onClick={() => onClick(index)} />
      ))}
    </Box>
  );
}
