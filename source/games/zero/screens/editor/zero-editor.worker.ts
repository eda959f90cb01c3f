import {serve} from '../../../../io/worker.ts';
import {gradeOf} from '../../generator/generate-signs.ts';
import {changesBetween, type Position} from '../../rules/board.ts';
import {solve} from '../../solver/solve.ts';
import {solveSigns} from '../../solver/solve-signs.ts';
import type {Analysis} from './use-analysis.ts';

serve<Position, Analysis>(({board, locked}) => {
  if (!locked) return {par: solve(board).moves.length};
  const answer = solveSigns(board, locked);
  if (answer.solutions !== 'one') return {solutions: answer.solutions};
  return {solutions: 'one', par: changesBetween(board, answer.solution).length, difficulty: gradeOf(board, locked)};
});
