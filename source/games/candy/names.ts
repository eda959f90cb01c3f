import {capitalised} from '../../engine/words.ts';
import type {Card} from './rules/cards.ts';
import type {Layout} from './rules/layout.ts';
import type {Variant} from './rules/movement.ts';

/** "ice-cream" as "Ice Cream". */
export const titleOf = (name: string): string =>
  name
    .split(/[-_ ]+/)
    .map(capitalised)
    .join(' ')
    .trim() || name;

export function cardName({kind, name}: Card): string {
  if (kind === 'picture') return titleOf(name);
  return kind === 'double' ? `double ${name}` : name;
}

export function shortened(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, Math.max(0, length - 1)).join('')}.` : text;
}

/** A name from a layout file in ASCII, which is all that a grid and the picture font can safely hold. */
export const asciiName = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .replace(/[^ -~]/gu, '?');

/** "classic board, forward only". */
export function describeGame(layout: Layout, {forwardOnly, endExact}: Variant): string {
  const rules = [...(forwardOnly ? ['forward only'] : []), ...(endExact ? ['end exact'] : [])];
  return `${layout.name} board, ${rules.join(' and ') || 'standard rules'}`;
}

export const describeDeck = (withReplacement: boolean): string =>
  withReplacement ? 'cards drawn with replacement' : 'a shuffled deck';

/** 0.052 as "5.2%". */
export const percent = (share: number, decimals = 1): string => `${(100 * share).toFixed(decimals)}%`;
