import type {Layout} from '../rules/layout.ts';
import {coloursOf, rainbow, squaresOf} from '../rules/squares.ts';
import {lettersOf} from './palette.ts';
import type {Point} from './shapes.ts';
import type {Track} from './track.ts';

export const symbols = {picture: '★', licorice: '×', stuck: '○', rainbow: '≈', up: '▲', down: '▼'} as const;

/** What the symbols on the board mean, for a key or a help page. */
export const legend: readonly {readonly symbol: string; readonly meaning: string}[] = [
  {symbol: symbols.picture, meaning: 'picture'},
  {symbol: symbols.up, meaning: 'shortcut'},
  {symbol: symbols.licorice, meaning: 'lose a turn'},
  {symbol: symbols.stuck, meaning: 'stuck'},
  {symbol: symbols.rainbow, meaning: 'any colour'},
];

export type Marking = {readonly letter?: string; readonly symbol?: string};

/** By square: the letter of its colour, and the symbol of what it does. */
export function markingsOf(layout: Layout): Marking[] {
  const letters = lettersOf(coloursOf(layout)).set(rainbow, symbols.rainbow);
  return squaresOf(layout).map(({name, isPicture, hazard, shortcutTo}, square) => {
    const shortcut = shortcutTo === undefined ? undefined : shortcutTo > square ? symbols.up : symbols.down;
    const symbol = hazard ? symbols[hazard] : (shortcut ?? (isPicture ? symbols.picture : undefined));
    return {letter: square === 0 ? undefined : letters.get(name), symbol};
  });
}

/** The terminal cell that holds a point; on an edge, the one to the left or below. */
export const cellAt = ({x, y}: Point): Point => ({x: Math.ceil(x) - 1, y: Math.floor(y / 2)});

/** A square's middle cell, then the neighbour that lies deepest inside the square. */
export function cellsOf(track: Track, square: number): [middle: Point, spare: Point] {
  const {shape, centre} = track.tiles[square];
  const {x, y} = cellAt(centre);
  const depth = (cell: Point): number =>
    Math.max(...[0.5, 1.5].map(down => shape.distance(cell.x + 0.5, 2 * cell.y + down)));
  const neighbours = [
    {x: x + 1, y},
    {x: x - 1, y},
    {x, y: y - 1},
    {x, y: y + 1},
  ];
  return [{x, y}, neighbours.reduce((best, cell) => (depth(cell) < depth(best) ? cell : best))];
}
