import type {Theme} from '../../../graphics/theme.ts';
import {isLettered, lettersOf} from '../art/palette.ts';
import type {Layout} from '../rules/layout.ts';
import {coloursOf, rainbow, type Square, squaresOf, start} from '../rules/squares.ts';
import {asciiName, shortened, titleOf} from '../wording.ts';

export const symbols = {licorice: '×', stuck: '○', rainbow: '≈'} as const;

/** What the signs on the board mean, for a key or a help page. */
export const legend = [
  `${symbols.licorice} lose a turn`,
  `${symbols.stuck} stuck`,
  `${symbols.rainbow} any colour`,
  '═→═ bridge',
].join('   ');

/** What is written on a square, in this order. */
export type Caption = {
  /** The letter of its colour, or the name of its picture. */
  readonly name: string;
  readonly hazard: string;
  readonly number: string;
};

export const captionText = ({name, hazard, number}: Caption): string => name + hazard + number;

/** A name that is too long keeps only its last word, which may run a little over before it is cut. */
function pictureName(name: string, longest: number): string {
  const title = asciiName(titleOf(name));
  return shortened(title.length > longest ? title.slice(title.lastIndexOf(' ') + 1) : title, longest + 2);
}

/** By square. Every tenth is numbered. */
export function captionsOf(layout: Layout, theme: Theme, longestName: number): Caption[] {
  const letters = lettersOf(coloursOf(layout)).set(rainbow, symbols.rainbow);
  const squares = squaresOf(layout);
  const needsLetter = ({name}: Square, square: number): boolean =>
    isLettered(name, theme) ||
    (name === rainbow && !theme.halfBlocks) ||
    // Neighbours of one colour would pass for a single square.
    squares[square - 1].name === name ||
    squares[square + 1]?.name === name;
  return squares.map((square, index): Caption => {
    if (index === start) return {name: 'START', hazard: '', number: ''};
    const hazard = square.hazard ? symbols[square.hazard] : '';
    const number = index % 10 === 0 ? String(index) : '';
    if (square.isPicture) return {name: pictureName(square.name, longestName) + (number && ' '), hazard, number};
    const letter = (needsLetter(square, index) && letters.get(square.name)) || '';
    // A capital O would be read as the number's first digit.
    return {name: number && letter === 'O' ? 'o' : letter, hazard, number};
  });
}
