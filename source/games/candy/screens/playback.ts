import {sum} from '../../../engine/lists.ts';
import {type Place, routeOf} from '../rules/route.ts';
import type {State, Turn} from '../rules/rules.ts';

/** In milliseconds: to look at the card, for one square, for the longest journey, and before the next player. */
const pace = {card: 250, square: 70, journey: 1600, rest: 250};

/** One instant of a round. */
export type Moment = {
  readonly places: readonly Place[];
  /** The turn whose card is face up. */
  readonly turn: Turn;
};

/** The turns of one round, spread over time: each shows its card, then its pawn walks. */
export class Playback {
  readonly milliseconds: number;
  private readonly acts: {turn: Turn; route: Place[]; walk: number}[];

  constructor(
    readonly before: State,
    turns: readonly Turn[],
  ) {
    this.acts = turns.map(turn => {
      const route = routeOf(turn);
      return {turn, route, walk: Math.min(pace.journey, pace.square * route.length)};
    });
    this.milliseconds = sum(this.acts.map(({walk}) => pace.card + walk + pace.rest));
  }

  at(progress: number): Moment {
    const places: Place[] = [...this.before.squares];
    let elapsed = progress * this.milliseconds;
    let current = this.acts[0].turn;
    for (const {turn, route, walk} of this.acts) {
      if (elapsed < 0) break;
      current = turn;
      const steps = Math.min(route.length, Math.ceil((route.length * (elapsed - pace.card)) / Math.max(1, walk)));
      if (steps > 0) places[turn.player] = route[steps - 1];
      elapsed -= pace.card + walk + pace.rest;
    }
    return {places, turn: current};
  }
}
