import {type Host, perHost} from '../../../host/host.ts';
import {askAdviser} from '../player/adviser.ts';
import type {RatedMove} from '../player/search.ts';
import {type Board, type Direction, defaultPlayer, directions} from '../rules/board.ts';
import {chancesJob} from './jobs.ts';
import {reasonAgainst} from './reasons.ts';
import {dangerAdded, leastMistake, reviewDepth, safestMove} from './verdict.ts';

export type Hint = {readonly move: Direction; readonly reason: string};

const warningsGiven = perHost(() => new Set<string>());

async function ratedMoves(host: Host, {tiles, size, rules}: Board, depth?: number): Promise<readonly RatedMove[]> {
  const {analyses, warning} =
    (await askAdviser({boards: [{tiles, size, rules}], player: defaultPlayer({size, rules}), depth}, host.signal)) ??
    {};
  if (warning && !warningsGiven(host).has(warning)) {
    warningsGiven(host).add(warning);
    host.warnings.add(warning);
  }
  return analyses?.[0].moves ?? [];
}

/** Undefined if no move is left, or if the player has gone. */
export const computerMove = async (host: Host, board: Board): Promise<Direction | undefined> =>
  (await ratedMoves(host, board))[0]?.move;

/** The computer's move, unless the review would call that a mistake for a person. */
export async function hintFor(host: Host, board: Board): Promise<Hint | undefined> {
  const [choice, reviewed, chances] = await Promise.all([
    computerMove(host, board),
    ratedMoves(host, board, reviewDepth(board.size)),
    chancesJob.run(board, {signal: host.signal}),
  ]);
  if (!choice || !chances) return undefined;
  const mistakes = reviewed.flatMap(({move, loss}) =>
    loss > 0 && dangerAdded(chances, move) >= leastMistake(board) ? move : [],
  );
  const move = mistakes.includes(choice) ? safestMove(chances) : choice;
  const others = directions.filter(other => other !== move && other in chances);
  if (others.length === 0) return {move, reason: 'Nothing else can move.'};
  const riskier = others.filter(other => dangerAdded(chances, other) >= dangerAdded(chances, move));
  const reason = reasonAgainst(board, mistakes.length > 0 ? mistakes : riskier, move);
  const remark = mistakes.length === others.length ? 'It is the only good move.' : 'Another move would also do.';
  return {move, reason: reason ?? remark};
}

export const describeHint = ({move, reason}: Hint, arrow = ''): string => `Hint: move ${move}${arrow}. ${reason}`;
