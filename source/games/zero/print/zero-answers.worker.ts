import {answerJob} from '../../../io/jobs.ts';
import {generateClassic} from '../generator/generate.ts';
import {generateSigns} from '../generator/generate-signs.ts';
import {makeCode} from '../rules/recipe.ts';
import {shortestWin} from '../solver/solve.ts';
import type {answersJob} from './puzzle-set.ts';

answerJob<typeof answersJob>(job => {
  if (!('board' in job) && !job.signs) return {...generateClassic(job), name: makeCode(job)};
  const puzzle = 'board' in job ? job : {...generateSigns(job), name: makeCode(job)};
  return {...puzzle, moves: shortestWin(puzzle).moves};
});
