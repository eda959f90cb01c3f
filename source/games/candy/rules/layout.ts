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

export {checkLayout, parseLayout} from './layout-reader.ts';
