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
export type Reviewer<Setup, Move> = {
  /** What `standing` measures, as the graph's title. */
  readonly standingLabel: string;
  /** The graph's bottom and top. Without it, the graph fits the game. */
  readonly standingRange?: readonly [number, number];
  /** Set for a game with no choices, whose moves have no verdicts. */
  readonly chanceOnly?: boolean;
  /** Whether a move is a turn. The review leaves the others out, so they must not affect the turns. */
  isTurn?(move: Move): boolean;
  /** Works in a worker, and reports the moves judged so far. It returns those early if the signal aborts. */
  analyse(setup: Setup, moves: readonly Move[], options: AnalyseOptions<Move>): Promise<MoveReview<Move>[]>;
  /** From 0 to 100. */
  accuracy(moves: readonly MoveReview<Move>[]): number;
};
