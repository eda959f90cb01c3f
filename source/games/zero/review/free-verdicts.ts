import {chapterOf} from '../levels/levels.ts';
import {isDailyBoard} from '../progress/daily.ts';
import type {Setup} from '../rules/rules.ts';
import {variantOf} from '../rules/variants.ts';

const chaptersJudged = 3;

/**
 * Whether the player is told, for nothing, if par and a win can still be reached. That helps a beginner, but it would
 * solve a later level, a daily or a challenge by trial and undo, and it would give away each sign in Signs.
 */
export function judgesMoves(setup: Setup): boolean {
  if (variantOf(setup).signs || setup.challenge || isDailyBoard(setup)) return false;
  return !setup.level || chapterOf(setup.level).number <= chaptersJudged;
}
