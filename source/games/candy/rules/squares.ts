import type {Layout} from './layout.ts';

export const start = 0;
export const rainbow = 'rainbow';
export const standardColours: readonly string[] = ['red', 'purple', 'yellow', 'blue', 'orange', 'green'];

export type Hazard = 'licorice' | 'stuck';

export type Square = {
  /** A colour, a picture's name or `rainbow`. */
  readonly name: string;
  readonly isPicture: boolean;
  readonly shortcutTo?: number;
  readonly hazard?: Hazard;
};

export const castleOf = (layout: Layout): number => layout.squares.length;

/** The standard six, then any others that the deck names. */
export const coloursOf = ({deck}: Layout): string[] => [
  ...new Set([...standardColours, ...Object.keys(deck.singles), ...Object.keys(deck.doubles)]),
];

function listSquares(layout: Layout): Square[] {
  const colours = [...coloursOf(layout), rainbow];
  const shortcuts = new Map(layout.shortcuts.map(({from, to}) => [from, to]));
  const path = layout.squares.map(
    (name, index): Square => ({
      name,
      isPicture: !colours.includes(name),
      shortcutTo: shortcuts.get(index + 1),
      hazard: layout.loseTurn.includes(index + 1) ? 'licorice' : layout.stuck.includes(index + 1) ? 'stuck' : undefined,
    }),
  );
  return [{name: 'start', isPicture: false}, ...path];
}

const cache = new WeakMap<Layout, readonly Square[]>();

/** Each square's details, by its number. The start comes first. */
export function squaresOf(layout: Layout): readonly Square[] {
  const squares = cache.get(layout) ?? listSquares(layout);
  cache.set(layout, squares);
  return squares;
}

export const picturesOf = (layout: Layout): {name: string; square: number}[] =>
  squaresOf(layout).flatMap(({name, isPicture}, square) => (isPicture ? [{name, square}] : []));
