import {answerJob} from '../../../io/jobs.ts';
import {makeCode} from '../rules/recipe.ts';
import {shortestWin} from '../solver/solve.ts';
import {generateClassic} from './generate.ts';
import {generateSigns} from './generate-signs.ts';
import type {generatorJob} from './jobs.ts';

answerJob<typeof generatorJob>(job => {
  if ('board' in job) return {...job, moves: shortestWin(job).moves};
  if (!job.signs) return {name: makeCode(job), ...generateClassic(job)};
  const {board, locked} = generateSigns(job);
  return {name: makeCode(job), board, locked, moves: shortestWin({board, locked}).moves};
});
