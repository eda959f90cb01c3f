import type {Result} from '../../../storage/results.ts';
import type {Setting} from '../../../storage/settings.ts';
import type {Store} from '../../../storage/store.ts';
import {levels} from '../levels/levels.ts';
import {levelStarsWithHints} from '../rules/rating.ts';
import {detailsOf, starsOfResult} from './results.ts';

/** The most stars won on each level, in the order of `levels`. */
export function levelStars(results: readonly Result[]): number[] {
  const stars = levels.map(() => 0);
  for (const result of results) {
    const index = (detailsOf(result).level ?? 0) - 1;
    if (result.game !== 'zero' || !levels[index]) continue;
    const earned = starsOfResult({...result, details: {...result.details, par: levels[index].par}});
    stars[index] = Math.max(stars[index], Math.min(earned, result.assisted ? levelStarsWithHints : earned));
  }
  return stars;
}

/** The numbers of the chapters whose lessons the player has opened. */
export const lessonsOpened: Setting<readonly number[]> = {
  name: 'zeroLessons',
  default: [],
  accepts: value => Array.isArray(value) && value.every(Number.isInteger),
};

export function noteLessonOpened({settings}: Store, chapter: number): void {
  const opened = settings.get(lessonsOpened);
  if (!opened.includes(chapter)) settings.set(lessonsOpened, [...opened, chapter]);
}
