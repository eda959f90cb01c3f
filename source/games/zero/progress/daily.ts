import {dailyStreak} from '../../../engine/totals.ts';
import {counted} from '../../../engine/words.ts';
import {isDate} from '../../../io/calendar.ts';
import type {Result} from '../../../storage/results.ts';
import type {Store} from '../../../storage/store.ts';
import {dailyRecipe, makeCode, parseCode} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import {detailsOf, starsOfResult} from './results.ts';

const dateOf = (result: Result): string | undefined => detailsOf(result).date ?? result.daily;

/** Each day's result, which is the first attempt to be finished. The results come earliest first. */
export function firstAttempts(results: readonly Result[], signs: boolean): Map<string, Result> {
  const byDate = new Map<string, Result>();
  for (const result of results) {
    const date = result.game === 'zero' && Boolean(detailsOf(result).signs) === signs ? dateOf(result) : undefined;
    if (date && !byDate.has(date)) byDate.set(date, result);
  }
  return byDate;
}

export const firstAttempt = (results: readonly Result[], date: string, signs: boolean): Result | undefined =>
  firstAttempts(results, signs).get(date);

/** Days in a row on which the first attempt was played on its day, and won. */
export function streakOf(results: readonly Result[], signs: boolean, today: string): number {
  const onTheDay = [...firstAttempts(results, signs)].flatMap(([daily, result]) =>
    detailsOf(result).past ? [] : [{...result, daily}],
  );
  // Results from before there were details kept a streak by any attempt, and still do.
  const older = signs ? [] : results.filter(result => result.daily && !result.details);
  return dailyStreak([...onTheDay, ...older], today);
}

/** Lines for friends, with nothing of the board or the moves. None until the day has a result. */
export function shareLines(results: readonly Result[], date: string, signs: boolean, today: string): string[] {
  const result = firstAttempt(results, date, signs);
  if (!result) return [];
  const {turns, par, past} = detailsOf(result);
  const {size} = dailyRecipe(date);
  const rating = `${result.won ? 'Won in' : 'Not won after'} ${counted(turns ?? 0, 'turn')}, par ${par} (${counted(starsOfResult(result), 'star')})`;
  const outcome = turns === undefined ? (result.won ? 'Won' : 'Not won') : rating;
  return [
    `Colourful Zero ${signs ? 'Signs ' : ''}daily ${date}, ${size}x${size}`,
    `${outcome}${result.assisted ? ', with hints' : ''}`,
    past ? 'Played on a later day' : `Streak: ${counted(streakOf(results, signs, today), 'day')}`,
  ];
}

/** By its code, so that a daily board is known even when it was asked for by that code. */
function isDailyBoard({name}: Puzzle): boolean {
  const recipe = parseCode(name);
  const date = String(recipe?.seed).replace(/^(\d{4})(\d\d)/, '$1-$2-');
  return isDate(date) && makeCode(dailyRecipe(date, recipe?.signs)) === name;
}

// Stored as a personal best, because no crash or second copy of the program can take one back.
const answerSeen = ({name}: Puzzle) => ({key: `zero-seen-${name}`, better: 'higher', value: 1}) as const;

/** After a hint or a look at a daily board's answer, every later attempt at it is assisted. */
export function noteAnswerSeen(store: Store, puzzle: Puzzle): void {
  if (isDailyBoard(puzzle)) store.bests.offer(answerSeen(puzzle));
}

export const wasAnswerSeen = (store: Store, puzzle: Puzzle): boolean =>
  puzzle.daily !== undefined && store.bests.get(answerSeen(puzzle)) !== undefined;
