import type {Game, GameRules} from './game.ts';
import type {Session} from './session.ts';
import {counted} from './words.ts';

export type Grade = 'fine' | 'mistake' | 'blunder';

/** The verdict on one move of a game. */
export type MoveReview<Move> = {
  readonly move: Move;
  readonly best: Move;
  /** What the move cost against the best one. It is 0 for the best move, and never negative. */
  readonly loss: number;
  readonly grade: Grade;
  /** How the game stood after the move, for the graph. Higher is better for the player. */
  readonly standing: number;
  /** A sentence about the move, for the player. */
  readonly note: string;
  /** How grave a mistake is, where `loss` does not say. */
  readonly gravity?: number;
  /** In a race, each player's standing. */
  readonly players?: readonly {readonly name: string; readonly standing: number}[];
  /** Set on the move that decided a game of chance: a sentence that says how. */
  readonly turningPoint?: string;
};

export type AnalyseOptions<Move> = {
  onProgress?(sofar: readonly MoveReview<Move>[]): void;
  readonly signal?: AbortSignal;
};

/** Judges the moves of one kind of game. */
export type Reviewer<Setup, Move, State = unknown> = {
  /** What `standing` measures, as the graph's title. */
  readonly standingLabel: string;
  /** The graph's bottom and top. Without it, the graph fits the game. */
  readonly standingRange?: readonly [number, number];
  /** Set for a game with no choices, whose moves have no verdicts. */
  readonly chanceOnly?: boolean;
  /** Moments lie at least `apart` moves from each other, and one is from the last `ending` moves if it can be. */
  readonly momentChoice?: {readonly apart: number; readonly ending: number};
  /** Whether a move is a turn. The review leaves the others out, so they must not affect the turns. */
  isTurn?(move: Move): boolean;
  /** Works in a worker, and reports the moves judged so far. It returns those early if the signal aborts. */
  analyse(setup: Setup, moves: readonly Move[], options: AnalyseOptions<Move>): Promise<MoveReview<Move>[]>;
  /** From 0 to 100. */
  accuracy(moves: readonly MoveReview<Move>[]): number;
  /** Judges a move that the player tries at a moment. Without it, the game is analysed again, up to that move. */
  judgeGuess?(state: State, move: Move): Promise<Pick<MoveReview<Move>, 'grade' | 'note'>>;
  /** The better move, and the best ones after it. */
  bestLine?(state: State, first: Move): Promise<Move[]>;
  /** A move as it reads after "You played". */
  nameMove?(move: Move): string;
  /** What a printed review adds under a move. */
  details?(move: MoveReview<Move>): string | undefined;
  /** For finding the better move in the plain dialog. Answers arrive in lower case. */
  readonly dialog?: {
    show(state: State): string[];
    readonly question: string;
    readMove(answer: string): Move | undefined;
  };
};

/** A game with its reviewer. */
export type GameInReview<Setup = unknown, State = unknown, Move = unknown> = {
  readonly rules: GameRules<Setup, State, Move>;
  readonly reviewer: Reviewer<Setup, Move, State>;
  readonly game: Game<Setup, State, Move>;
  /** The turns that led to the game's last position. Moves that were undone are not among them. */
  readonly turns: readonly Move[];
};

/** A review is help, so a game that is not over becomes assisted, and so does one whose ending is then undone. */
export function noteReviewed<Setup, State, Move>(session: Session<Setup, State, Move>): void {
  if (!session.over) return void session.perform('assist');
  const stop = session.subscribe(() => {
    stop();
    if (!session.over) session.perform('assist');
  });
}

type Judged = readonly MoveReview<unknown>[];

/** The indexes of the mistakes and blunders, the gravest first, without those nearer than `apart` to a graver one. */
export function mistakesOf(moves: Judged, apart = 1): number[] {
  const gravity = (index: number): number => moves[index].gravity ?? moves[index].loss;
  const kept: number[] = [];
  const mistakes = moves.flatMap(({grade}, index) => (grade === 'fine' ? [] : index));
  for (const index of mistakes.sort((one, other) => gravity(other) - gravity(one))) {
    if (kept.every(other => Math.abs(other - index) >= apart)) kept.push(index);
  }
  return kept;
}

const mostMoments = 3;

/** The mistakes that decided a game, the gravest first. */
export function momentsOf(moves: Judged, {momentChoice}: Pick<Reviewer<never, never>, 'momentChoice'>): number[] {
  const mistakes = mistakesOf(moves, momentChoice?.apart);
  const last = mistakes.findIndex(index => index >= moves.length - (momentChoice?.ending ?? 0));
  return last < mostMoments ? mistakes.slice(0, mostMoments) : [...mistakes.slice(0, mostMoments - 1), mistakes[last]];
}

/** "2 mistakes, 1 blunder". */
export const countErrors = (moves: Judged): string =>
  ['mistake', 'blunder'].map(grade => counted(moves.filter(move => move.grade === grade).length, grade)).join(', ');

/** What a player is asked at a moment. */
export const challengeAt = ({nameMove}: Reviewer<unknown, unknown>, {move, grade}: MoveReview<unknown>): string =>
  `${nameMove ? `You played ${nameMove(move)},` : 'Your move here was'} a ${grade}. Find a better move.`;

/** Whether a move that is tried in place of a turn is a good one, and what to say of it. It gives no answer away. */
export async function tryMove<Setup, State, Move>(
  {rules, reviewer, game, turns}: GameInReview<Setup, State, Move>,
  turn: number,
  state: State,
  move: Move,
): Promise<{readonly found: boolean; readonly text: string}> {
  const outcome = rules.play(state, move);
  if ('refusal' in outcome) return {found: false, text: outcome.refusal};
  const verdict =
    (await reviewer.judgeGuess?.(state, move)) ??
    (await reviewer.analyse(game.setup, [...turns.slice(0, turn), move], {}))[turn];
  if (!verdict) return {found: false, text: 'That move could not be judged in time.'};
  if (verdict.grade === 'fine') return {found: true, text: `Yes. ${verdict.note}`};
  return {found: false, text: `That is a ${verdict.grade}. Try another move, or p for the answer.`};
}
