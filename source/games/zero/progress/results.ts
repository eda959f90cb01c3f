import {range} from '../../../engine/lists.ts';
import type {Result} from '../../../storage/results.ts';
import {levels} from '../levels/levels.ts';
import {pictureCount} from '../pictures/book.ts';
import type {Details} from '../rules/game-rules.ts';
import {levelStarsWithHints, starsAtSize} from '../rules/rating.ts';

/** A record without moves has no details. */
export const detailsOf = (result: Result): Partial<Details> => result.details ?? {};

/** A win whose par was not recorded has one star. */
export function starsOfResult(result: Result): number {
  const {size, turns, par} = detailsOf(result);
  if (!result.won) return 0;
  return size === undefined || turns === undefined || par === undefined ? 1 : starsAtSize(size, turns, par);
}

/** The most stars won on each level or picture. Number N is at index N - 1. */
function bestStars(results: readonly Result[], kind: 'level' | 'picture', count: number): number[] {
  const stars = range(count).fill(0);
  for (const result of results) {
    const index = (detailsOf(result)[kind] ?? 0) - 1;
    if (result.game !== 'zero' || stars[index] === undefined) continue;
    // A classic level's result does not record its par.
    const rated = kind === 'level' ? {...result, details: {...result.details, par: levels[index].par}} : result;
    stars[index] = Math.max(stars[index], Math.min(starsOfResult(rated), result.assisted ? levelStarsWithHints : 3));
  }
  return stars;
}

export const levelStars = (results: readonly Result[]): number[] => bestStars(results, 'level', levels.length);

export const pictureStars = (results: readonly Result[]): number[] => bestStars(results, 'picture', pictureCount);

/** The first number after this one that has no star, going round at the end. */
export function nextUnwon(stars: readonly number[], after: number): number | undefined {
  const index = stars.includes(0, after) ? stars.indexOf(0, after) : stars.indexOf(0);
  return index < 0 ? undefined : index + 1;
}

export const nextPicture = (results: readonly Result[], after: number): number | undefined =>
  nextUnwon(pictureStars(results), after);
