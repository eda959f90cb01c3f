import type {MoveReview} from '../../../engine/review.ts';
import {capitalised} from '../../../engine/words.ts';
import type {Player} from '../player/player.ts';
import {stateAfter} from '../player/self-play.ts';
import {emptyCells} from '../rules/board.ts';
import type {Board, Direction, State} from '../rules/rules.ts';
import {legalMoves} from '../rules/slide.ts';
import {boardAfter} from './reasons.ts';
import {riskOf} from './risk.ts';
import {TrialGames} from './trial-games.ts';
import {type Chances, dangerAdded, leastMistake, reviewDepth, type Verdict, verdictOn} from './verdict.ts';

export type JudgedMove = MoveReview<Direction> & {
  readonly risk: number;
  /** Whether some move here would have been a mistake. */
  readonly critical: boolean;
  /** The score before the move. */
  readonly score: number;
  /** Only for a mistake or a blunder. */
  readonly chances?: Chances;
  /** On the first move, why the heuristic player is judging in place of the learned one. */
  readonly warning?: string;
};

/** A move is cleared as soon as, after this many games for each move, it adds less than this share of a mistake. */
const rounds = [
  {games: 16, share: 0.05},
  {games: 48, share: 0.4},
  {games: 128, share: 0.7},
  {games: 300, share: 1},
];

type Trials = Map<Direction, TrialGames>;

const trialsOf = (board: Board): Trials =>
  new Map(legalMoves(board).map(move => [move, new TrialGames(boardAfter(board, move))]));

const chancesAfter = (trials: Trials, games: number): Chances =>
  Object.fromEntries([...trials].map(([move, trial]) => [move, trial.shareEnded(games)]));

export const chancesOf = (board: Board): Chances => chancesAfter(trialsOf(board), rounds[rounds.length - 1].games);

/** The chances, if the move is a mistake by them. */
function chancesAgainst(trials: Trials, move: Direction, risk: number, mistake: number): Chances | undefined {
  let chances: Chances = {};
  // The first rounds are too short to be sure of meeting a risk that is known to be there.
  for (const {games, share} of risk < mistake ? rounds : rounds.slice(2)) {
    const least = share * mistake;
    const danger = trials.get(move)?.shareEnded(games) ?? 0;
    if (danger < least) return undefined;
    chances = chancesAfter(trials, games);
    if (dangerAdded(chances, move) < least) return undefined;
  }
  return chances;
}

/** A board with more free cells than this forgives nearly every move. */
const mostFreeWhenCritical = 4;

/** Only accuracy depends on this, so the first rounds are enough. */
const isCritical = (board: Board, trials: Trials): boolean =>
  emptyCells(board.tiles).length <= mostFreeWhenCritical &&
  rounds.slice(0, 2).every(({games}) => {
    const chances = Object.values(chancesAfter(trials, games));
    return Math.max(...chances) - Math.min(...chances) >= leastMistake(board);
  });

/** A move is a mistake only if the computer would not have made it, and the trial games agree. */
function judgeMove(player: Player, state: State, move: Direction): JudgedMove {
  const {moves} = player.analyse(state, reviewDepth(state.size));
  const loss = moves.find(rated => rated.move === move)?.loss ?? 0;
  const trials = trialsOf(state);
  const risk = riskOf(boardAfter(state, move));
  const chances = loss > 0 ? chancesAgainst(trials, move, risk, leastMistake(state)) : undefined;
  const remark = moves.length === 1 ? 'the only move' : loss === 0 ? "the computer's choice too" : 'fine';
  const fine: Verdict = {
    best: loss === 0 ? move : moves[0].move,
    grade: 'fine',
    note: `${capitalised(move)} was ${remark}.`,
  };
  return {
    move,
    loss,
    ...(chances ? verdictOn(state, move, chances) : fine),
    standing: Math.round(100 * (1 - (trials.get(move)?.shareEnded(rounds[0].games) ?? 0))),
    risk,
    critical: chances !== undefined || isCritical(state, trials),
    score: state.score,
    chances,
  };
}

export function* judgeGame(player: Player, first: State, moves: readonly Direction[]): Generator<JudgedMove> {
  let state = first;
  for (const move of moves) {
    yield judgeMove(player, state, move);
    state = stateAfter(state, move);
  }
}
