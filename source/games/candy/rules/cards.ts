import type {CardCounts, Layout} from './layout.ts';
import {picturesOf} from './squares.ts';

export type Card =
  | {readonly kind: 'single' | 'double'; readonly name: string}
  | {readonly kind: 'picture'; readonly name: string; readonly square: number};

const colourCards = (kind: 'single' | 'double', counts: CardCounts): Card[] =>
  Object.entries(counts).flatMap(([name, count]) => new Array<Card>(count).fill({kind, name}));

/** The deck before shuffling. Copies of a card are one object, so a `Set` gives the different cards. */
export function deckOf(layout: Layout): Card[] {
  const pictures = picturesOf(layout).map((picture): Card => ({kind: 'picture', ...picture}));
  return [...colourCards('single', layout.deck.singles), ...colourCards('double', layout.deck.doubles), ...pictures];
}
