export type Shortcut = {readonly from: number; readonly to: number};

/** How many cards there are of each colour. */
export type CardCounts = Readonly<Record<string, number>>;

/** A board and its deck, as plain JSON. Squares count from 1, so `squares[0]` is square 1; pawns start on 0. */
export type Layout = {
  readonly name: string;
  readonly squares: readonly string[];
  readonly shortcuts: readonly Shortcut[];
  readonly loseTurn: readonly number[];
  readonly stuck: readonly number[];
  readonly deck: {readonly singles: CardCounts; readonly doubles: CardCounts};
};

/** The layouts in `boards/candy`. The first is the default. */
export const editions: readonly string[] = ['current', '2010', 'classic'];

export const limits = {squares: 1000, cards: 1000, colours: 12, nameLength: 40, turns: 100_000, players: 4} as const;
