import type {Board, Direction} from '../rules/board.ts';
import {type State, twenty48Rules} from '../rules/rules.ts';

/** The first state and each one after it, for as long as `choose` gives a move. */
export function* selfPlay(first: State, choose: (board: Board) => Direction | null): Generator<State> {
  let state = first;
  for (;;) {
    yield state;
    const move = choose(state);
    if (move === null) return;
    const outcome = twenty48Rules.play(state, move);
    if ('refusal' in outcome) throw new Error(`The computer chose a move that the rules refuse: ${outcome.refusal}`);
    state = outcome.state;
  }
}
