import {type Action, act, type Game, type GameRules} from './game.ts';
import {Listeners} from './observable.ts';

/** A player's part in a race. A race has no undo, restart, new game or help, and shows nothing that names its board. */
export type RaceSeat = {
  /** Undefined for someone who watches. */
  readonly seat: number | undefined;
  /** What wins the race, as a short sentence. */
  readonly goal: string;
};

/** A game in play, held in memory. Saving it and drawing it are both done by subscribers. */
export class Session<Setup, State, Move> {
  /** Undefined unless the game is part of a race. */
  readonly race: RaceSeat | undefined = undefined;
  private readonly listeners = new Listeners<Action<Move>>();
  readonly subscribe = this.listeners.subscribe;

  constructor(
    readonly rules: GameRules<Setup, State, Move>,
    private current: Game<Setup, State, Move>,
  ) {}

  /** A new object after every change. */
  get game(): Game<Setup, State, Move> {
    return this.current;
  }

  get setup(): Setup {
    return this.current.setup;
  }

  get state(): State {
    return this.current.history.present;
  }

  get over(): boolean {
    return this.rules.isOver(this.state);
  }

  /** Returns why the action cannot be taken, if it cannot. Every subscriber has run by the time this returns. */
  perform(action: Action<Move>): string | undefined {
    if (action === 'assist' && this.current.assisted) return undefined;
    const outcome = act(this.rules, this.current, action);
    if ('refusal' in outcome) return outcome.refusal;
    this.current = outcome.state;
    this.listeners.notify(action);
    return undefined;
  }
}
