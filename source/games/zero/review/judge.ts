import type {MoveReview} from '../../../engine/review.ts';
import {counted} from '../../../engine/words.ts';
import {explainWin} from '../hints/explain.ts';
import {limitTrap, mended, parTrap} from '../hints/traps.ts';
import {type Change, changed, changesBetween, nameOfMove, type Position, valueAt} from '../rules/board.ts';
import type {Setup} from '../rules/rules.ts';
import {variantOf} from '../rules/variants.ts';
import {shortestWin} from '../solver/solve.ts';

/** A turn changes par by one at most, so it wastes no more than two. */
const gradeByLoss = ['fine', 'mistake', 'blunder'] as const;

const isSame = (one: Change, other: Change): boolean =>
  one.row === other.row && one.column === other.column && one.value === other.value;

/** Why a wasteful move failed, if it was played at a tempting crossing. */
function trapReason(position: Position, move: Change, par: number): string | undefined {
  if (variantOf(position).signs) return undefined;
  const after = mended(position.board, move);
  const isTheMend = after && valueAt(after, move) === move.value;
  return (isTheMend ? parTrap(position.board, move, par) : limitTrap(position.board, move))?.reason;
}

/** Finds how many turns each move wasted: one, plus par after it, less par before it. */
export function* judgeGame(setup: Setup, moves: readonly Change[]): Generator<MoveReview<Change>> {
  let position: Position = {board: setup.board, locked: setup.locked};
  let win = shortestWin(position).moves;
  for (const [index, move] of moves.entries()) {
    const next = {...position, board: changed(position.board, move)};
    // After a move of a shortest win, the rest of that win is a shortest one too, so no search is needed.
    const rest = win.filter(other => !isSame(other, move));
    const nextWin = rest.length < win.length ? rest : shortestWin(next).moves;
    const loss = 1 + nextWin.length - win.length;
    const hint = loss > 0 ? explainWin(position, win, changesBetween(setup.board, position.board)) : undefined;
    const best = hint ? {row: hint.row, column: hint.column, value: hint.value} : move;
    const remaining = nextWin.length > 0 ? `${counted(nextWin.length, 'turn')} to go` : 'the board is won';
    const [trap, better] = [hint && trapReason(position, move, win.length), `Better was ${nameOfMove(best)}.`];
    const note = hint
      ? `Playing ${nameOfMove(move)} wasted ${counted(loss, 'turn')}. ${trap ? `${trap} ${better}` : `${better} ${hint.reason}`}`
      : `Playing ${nameOfMove(move)} wasted nothing: ${remaining}.`;
    const spareTurns = setup.turnLimit - (index + 1) - nextWin.length;
    yield {move, best, loss, grade: gradeByLoss[loss], standing: spareTurns, note};
    [position, win] = [next, nextWin];
  }
}
