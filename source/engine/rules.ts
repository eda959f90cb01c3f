/** A new state, or why the move cannot be played, in words for the player. */
export type Outcome<State> = {readonly state: State} | {readonly refusal: string};

/** All that history and saves need to know of a game. Setups and moves are plain JSON. */
export type Rules<Setup, State, Move> = {
  start(setup: Setup): State;
  play(state: State, move: Move): Outcome<State>;
  isOver(state: State): boolean;
};
