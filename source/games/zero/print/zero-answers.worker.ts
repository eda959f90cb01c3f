import {Problem} from '../../../engine/problem.ts';
import {serve} from '../../../io/worker.ts';
import {generateClassic} from '../generator/generate.ts';
import {generateSigns} from '../generator/generate-signs.ts';
import {changesBetween} from '../rules/board.ts';
import {makeCode, type Recipe} from '../rules/recipe.ts';
import type {Puzzle} from '../rules/rules.ts';
import {solve} from '../solver/solve.ts';
import {signsFaults, solveSigns} from '../solver/solve-signs.ts';
import type {Answered} from './puzzle-set.ts';

function answer(puzzle: Puzzle): Answered {
  if (!puzzle.locked) return {...puzzle, moves: solve(puzzle.board).moves};
  const found = solveSigns(puzzle.board, puzzle.locked);
  if (found.solutions !== 'one') throw new Problem(`Board ${puzzle.name} ${signsFaults[found.solutions]}.`);
  return {...puzzle, moves: changesBetween(puzzle.board, found.solution)};
}

serve<Recipe | Puzzle, Answered>(job => {
  if ('board' in job) return answer(job);
  const name = makeCode(job);
  return job.signs ? answer({...generateSigns(job), name}) : {...generateClassic(job), name};
});
