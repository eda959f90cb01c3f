import {Problem} from '../../engine/problem.ts';
import {counted} from '../../engine/words.ts';
import type {DailyAttempt, RaceMode, Standing} from '../../host/race-mode.ts';
import type {Result} from '../../storage/results.ts';
import {findPlayable, generatePuzzle} from './files/puzzles.ts';
import {runOf} from './files/run.ts';
import {firstAttempt} from './progress/daily.ts';
import {detailsOf} from './progress/results.ts';
import {isWon, score, zeroLines} from './rules/board.ts';
import {type Difficulty, difficulties} from './rules/recipe.ts';
import {type Move, type Setup, type State, turnLimitOf} from './rules/rules.ts';

function standing({board, turnsUsed}: State): Standing {
  const [done, lines] = [zeroLines(board), 2 * board.length];
  return {
    reachedGoal: isWon(board),
    cost: turnsUsed,
    score: score(board),
    share: done / lines,
    brief: `${done}/${lines}`,
    text: `${done} of ${lines} lines, ${counted(turnsUsed, 'turn')}`,
  };
}

export const zeroRace: RaceMode<Setup, State, Move> = {
  options: [
    {name: 'signs', label: 'Signs', note: 'A turn only flips a sign.', choices: [false, true], default: false},
    {
      name: 'size',
      label: 'Size',
      note: 'Cells along a side. Signs starts at 4.',
      choices: [3, 4, 5, 6, 7, 8, 9],
      default: 4,
    },
    {name: 'difficulty', label: 'Difficulty', note: 'How hard the board is.', choices: difficulties, default: 'normal'},
  ],
  argument: {name: 'board', note: "a board's number or code; without it, a new board"},
  async prepare(host, options, wanted) {
    const run = runOf(host);
    const {palette} = run;
    const given = wanted === undefined ? undefined : await findPlayable(host, wanted, run.options.boards);
    if (given && isWon(given.board)) throw new Problem('That board is won as it stands, so it makes no race.');
    const signs = given ? given.locked !== undefined : options.signs === true;
    const size = Math.max(given?.board.length ?? Number(options.size), signs ? 4 : 3);
    const side = given?.board.length ?? size;
    return {
      description: `${signs ? 'Signs' : 'Classic'}, ${side}×${side}. The fewest turns win, then the earliest.`,
      goal: 'Zero every line in the fewest turns.',
      async deal(_, seed, round) {
        // A rematch has a new board, since the players know the last one.
        const recipe = {size, difficulty: options.difficulty as Difficulty, seed, signs};
        const puzzle = given && round === 0 ? given : await generatePuzzle(recipe);
        const {name, board, locked} = puzzle;
        return {name, board, locked, palette, turnLimit: turnLimitOf(puzzle), challenge: false};
      },
      standing,
    };
  },
};

export function dailyAttempts(results: readonly Result[], date: string): DailyAttempt[] {
  return [false, true].flatMap(signs => {
    const result = firstAttempt(results, date, signs);
    if (!result) return [];
    const {won, assisted, finishedAt} = result;
    const {turns = 0} = detailsOf(result);
    const text = won ? `won in ${counted(turns, 'turn')}` : `not won, ${counted(result.score, 'point')}`;
    return [{puzzle: signs ? 'Signs' : 'Classic', won, assisted, finishedAt, cost: won ? turns : -result.score, text}];
  });
}
