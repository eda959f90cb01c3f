import {range} from '../../../engine/lists.ts';
import {printable, quoted} from '../../../engine/words.ts';

export const pawnColours = ['white', 'cyan', 'lime', 'magenta', 'peach', 'lilac'] as const;

export type PawnColour = (typeof pawnColours)[number];

export const longestPlayerName = 12;

/** Each letter with its accents and vowel signs, of which no script needs more than a few. */
export const lettersIn = (text: string): string[] => text.match(/.\p{Mark}{0,3}/gu) ?? [];

/** People take the first seats. */
export type Players = {
  readonly humans: number;
  readonly computers: number;
  /** The people's names, by seat. One that is missing or empty is the default. */
  readonly names?: readonly string[];
  /** By seat. */
  readonly pawns?: readonly PawnColour[];
};

/** Such a player is called "You". */
export const isSoleUnnamedPerson = ({humans, names}: Pick<Players, 'humans' | 'names'>, seat: number): boolean =>
  humans === 1 && seat === 0 && !names?.[0];

/** By seat. */
export function playerNames({humans, computers, names = []}: Players): string[] {
  const numbered = (count: number, alone: string, title: string): string[] =>
    count === 1 ? [alone] : range(count).map(index => `${title} ${index + 1}`);
  const people = numbered(humans, 'You', 'Player').map((name, seat) => names[seat] || name);
  return [...people, ...numbered(computers, 'Computer', 'Computer')];
}

export const pawnColourOf = ({pawns}: Players, seat: number): PawnColour => pawns?.[seat] ?? pawnColours[seat];

/** Why people cannot have these names, if they cannot. */
export function namesRefusal(names: readonly string[]): string | undefined {
  for (const [seat, name] of names.entries()) {
    const lower = name.toLowerCase();
    if (printable(name) !== name) return 'A name must not hold control characters.';
    if (lettersIn(name).length > longestPlayerName) {
      return `${quoted(name)} is longer than the limit of ${longestPlayerName} characters.`;
    }
    if (/^computer( \d)?$/.test(lower)) return `${quoted(name)} is a computer's name.`;
    const isOtherSeats = /^player \d$/.test(lower) && lower !== `player ${seat + 1}`;
    if (isOtherSeats || (name && names.findIndex(other => other.toLowerCase() === lower) < seat)) {
      return `Two people cannot both be called ${quoted(name)}.`;
    }
  }
  return undefined;
}
