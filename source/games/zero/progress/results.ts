import type {Result} from '../../../storage/results.ts';
import type {Details} from '../rules/game-rules.ts';
import {starsAtSize} from '../rules/rating.ts';

/** Older results have no details. */
export const detailsOf = (result: Result): Partial<Details> => result.details ?? {};

/** A win whose par was not recorded has one star. */
export function starsOfResult(result: Result): number {
  const {size, turns, par} = detailsOf(result);
  if (!result.won) return 0;
  return size === undefined || turns === undefined || par === undefined ? 1 : starsAtSize(size, turns, par);
}
