import {range, sum} from '../../../engine/lists.ts';

/** The smallest of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find(step => step * power >= least) ?? 10);
}

export type Bins = {
  /** How many turns each bin spans. The first bin starts at turn 1. */
  readonly span: number;
  /** The share of all games in each bin. */
  readonly shares: readonly number[];
};

export const sumsBy = (byTurn: readonly number[], span: number, bins: number): number[] =>
  range(bins).map(bin => sum(byTurn.slice(1 + bin * span, 1 + (bin + 1) * span)));

/** Groups a count of games by length into at most `most` bins. A tail of under one game in 1,000 is left off. */
export function binsOf(counts: readonly number[], most: number): Bins {
  const games = sum(counts);
  let longest = counts.length - 1;
  for (let beyond = counts[longest]; beyond < games / 1000; beyond += counts[longest]) longest--;
  const span = Math.ceil(longest / most);
  return {span, shares: sumsBy(counts, span, Math.ceil(longest / span)).map(count => count / games)};
}
