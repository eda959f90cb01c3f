import {answerSeenKey, dailyStreak, dayOf, firstAttempts} from '../../../engine/daily.ts';
import {counted} from '../../../engine/words.ts';
import {isDate, today} from '../../../io/calendar.ts';
import type {Result} from '../../../storage/results.ts';
import type {Store} from '../../../storage/store.ts';
import {generatePuzzle} from '../generator/jobs.ts';
import {dailyRecipe, makeCode, parseCode} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import {detailsOf, starsOfResult} from './results.ts';

export async function dailyPuzzle(date: string, signs = false, signal?: AbortSignal): Promise<Puzzle> {
  const day = dayOf(date, today());
  return {...(await generatePuzzle(dailyRecipe(date, signs), signal)), ...day};
}

/** The classic game and Signs each have a daily of their own. */
export const resultsOfKind = (results: readonly Result[], signs: boolean): Result[] =>
  results.filter(result => result.game === 'zero' && Boolean(detailsOf(result).signs) === signs);

export const firstAttempt = (results: readonly Result[], date: string, signs: boolean): Result | undefined =>
  firstAttempts(resultsOfKind(results, signs)).get(date);

export const streakOf = (results: readonly Result[], signs: boolean, today: string): number =>
  dailyStreak(resultsOfKind(results, signs), today);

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
export function isDailyBoard({name}: Puzzle): boolean {
  const recipe = parseCode(name);
  const date = String(recipe?.seed).replace(/^(\d{4})(\d\d)/, '$1-$2-');
  return isDate(date) && makeCode(dailyRecipe(date, recipe?.signs)) === name;
}

/** After a hint or a look at a daily board's answer, every later attempt at it is assisted. */
export function noteAnswerSeen(store: Store, puzzle: Puzzle): void {
  if (isDailyBoard(puzzle)) store.facts.set(answerSeenKey('zero', puzzle.name), 1);
}

export const wasAnswerSeen = (store: Store, puzzle: Puzzle): boolean =>
  puzzle.daily !== undefined && store.facts.get(answerSeenKey('zero', puzzle.name)) !== undefined;
