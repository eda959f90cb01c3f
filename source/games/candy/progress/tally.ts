import type {Results} from '../../../storage/results.ts';
import {candyGame, namesIn} from '../rules/game-rules.ts';

/** Older games are left out, so that a long history does not hold up the win screen. */
const gamesCounted = 500;

const keyOf = (names: readonly string[]): string => JSON.stringify(names.map(name => name.toLowerCase()).sort());

/** How many games each of these players has won against the others, whichever seats they had. */
export function winsOf(results: Results, names: readonly string[]): number[] {
  const wins = names.map(() => 0);
  let counted = 0;
  for (const result of results.latest(candyGame.name)) {
    if (counted++ === gamesCounted) break;
    const players = namesIn(result);
    if (!players || result.race || keyOf(players) !== keyOf(names)) continue;
    const winner = players[Number(result.details?.winner)]?.toLowerCase();
    const seat = names.findIndex(name => name.toLowerCase() === winner);
    if (seat >= 0) wins[seat]++;
  }
  return wins;
}
