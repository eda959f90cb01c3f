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
};

/** Judges the moves of one kind of game. */
export type Reviewer<Setup, Move> = {
  /** What `standing` measures, as the graph's title. */
  readonly standingLabel: string;
  /** Works in a worker, and reports the moves judged so far. It returns those early if the signal aborts. */
  analyse(
    setup: Setup,
    moves: readonly Move[],
    options: {onProgress?(sofar: readonly MoveReview<Move>[]): void; signal?: AbortSignal},
  ): Promise<MoveReview<Move>[]>;
  /** From 0 to 100. */
  accuracy(moves: readonly MoveReview<Move>[]): number;
};
