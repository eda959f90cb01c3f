import {sum} from '../../../engine/lists.ts';
import type {Layout} from '../rules/layout.ts';
import type {Variant} from '../rules/movement.ts';

export type Simulation = Variant & {
  readonly layout: Layout;
  readonly games: number;
  readonly players: number;
  /** Each card goes back before the next is drawn, as the exact odds assume. */
  readonly withReplacement: boolean;
  readonly seed: number;
};

/** All that is kept of the games played, so memory does not grow with their number. */
export type GameCounts = {
  /** By length, in the winner's turns: how many games took so long. */
  readonly counts: readonly number[];
  /** By seat. */
  readonly wins: readonly number[];
};

export type Summary = GameCounts & {
  readonly games: number;
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  readonly median: number;
  readonly standardError: number;
  /** The 95% confidence interval for the mean. */
  readonly interval: readonly [low: number, high: number];
  readonly winShares: readonly number[];
};

export const noGames: GameCounts = {counts: [], wins: []};

const added = (one: readonly number[], other: readonly number[]): number[] =>
  (one.length > other.length ? one : other).map((_, index) => (one[index] ?? 0) + (other[index] ?? 0));

export const merged = (one: GameCounts, other: GameCounts): GameCounts => ({
  counts: added(one.counts, other.counts),
  wins: added(one.wins, other.wins),
});

/** The length of the game at this index, if all games were sorted by length. */
function lengthAt(counts: readonly number[], place: number): number {
  let passed = 0;
  return counts.findIndex(count => {
    passed += count;
    return passed > place;
  });
}

export function summarise({counts, wins}: GameCounts): Summary {
  const games = sum(wins);
  const mean = sum(counts.map((count, turns) => count * turns)) / games;
  const variance = sum(counts.map((count, turns) => count * (turns - mean) ** 2)) / Math.max(1, games - 1);
  const standardError = Math.sqrt(variance / games);
  return {
    counts,
    wins,
    games,
    min: lengthAt(counts, 0),
    max: lengthAt(counts, games - 1),
    mean,
    median: (lengthAt(counts, Math.floor((games - 1) / 2)) + lengthAt(counts, Math.floor(games / 2))) / 2,
    standardError,
    interval: [mean - 1.96 * standardError, mean + 1.96 * standardError],
    winShares: wins.map(count => count / games),
  };
}
