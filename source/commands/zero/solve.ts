import {Problem} from '../../core/problem.ts';
import {counted} from '../../core/words.ts';
import {type Board, usualTurnLimit} from '../../games/zero/board.ts';
import {findPuzzle} from '../../games/zero/puzzles.ts';
import {type Solution, solve as search} from '../../games/zero/solver/solve.ts';
import {complain, print, printJson} from '../output.ts';

type Options = {readonly boards?: string; readonly timeLimit?: number; readonly json?: boolean};

/** Null while the bounds lie either side of the turn limit. */
function isWinnable(board: Board, {moves, atLeast}: Solution): boolean | null {
  if (moves.length <= usualTurnLimit(board)) return true;
  return atLeast > usualTurnLimit(board) ? false : null;
}

function describe(name: string, board: Board, solution: Solution): string[] {
  const {moves, atLeast, proven} = solution;
  const length = proven
    ? `par ${moves.length}`
    : `stopped early; a shortest win takes ${atLeast} to ${moves.length} turns`;
  const verdict = {true: 'can', false: 'cannot', null: 'may or may not'}[`${isWinnable(board, solution)}` as const];
  return [
    `Board ${name}: ${length}. It ${verdict} be won in its ${counted(usualTurnLimit(board), 'turn')}.`,
    ...moves.map(({row, column, value}) => `  row ${row}, column ${column}: ${board[row][column]} to ${value}`),
  ];
}

function solveOne(name: string, board: Board, {timeLimit = Number.POSITIVE_INFINITY, json}: Options): void {
  const startedAt = performance.now();
  const elapsed = (): number => performance.now() - startedAt;
  const solution = search(board, {shouldStop: () => elapsed() >= 1000 * timeLimit});
  const {moves, atLeast, proven} = solution;
  const bounds = {par: proven ? moves.length : null, proven, atLeast, atMost: moves.length};
  const milliseconds = Number(elapsed().toFixed(2));
  if (json) printJson({board: name, ...bounds, winnable: isWinnable(board, solution), moves, milliseconds});
  else print(...describe(name, board, solution));
}

/** A bad board is reported, and the others are still solved. */
export async function solve(names: readonly string[], options: Options): Promise<void> {
  for (const name of names) {
    try {
      solveOne(name, (await findPuzzle(name, options.boards)).board, options);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complain(error.message);
      process.exitCode = 1;
    }
  }
}
