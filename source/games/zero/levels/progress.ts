import type {Result} from '../../../storage/results.ts';
import {detailsOf, starsOfResult} from '../results.ts';
import {levels} from './levels.ts';

/** A win with hints earns this many at most, so the level is still worth coming back to. */
export const starsWithHints = 1;

/** The most stars won on each level, in the order of `levels`. */
export function levelStars(results: readonly Result[]): number[] {
  const stars = levels.map(() => 0);
  for (const result of results) {
    const index = (detailsOf(result).level ?? 0) - 1;
    if (result.game !== 'zero' || !levels[index]) continue;
    const earned = starsOfResult({...result, details: {...result.details, par: levels[index].par}});
    stars[index] = Math.max(stars[index], Math.min(earned, result.assisted ? starsWithHints : earned));
  }
  return stars;
}
