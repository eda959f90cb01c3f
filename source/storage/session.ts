import {type Action, act, beginGame, type Game, type GameRules} from '../engine/game.ts';
import {present} from '../engine/history.ts';
import {uniqueName} from '../io/seed.ts';
import {Journal} from './journal.ts';
import {makeAction, makeSave} from './save-format.ts';
import type {Saved} from './saves.ts';
import type {Store} from './store.ts';
import {whyNotStored} from './stored-file.ts';

/** A game in play. Screens and dialogs change it only through `perform`, which saves before it returns. */
export class Session<Setup, State, Move> {
  /** Whether the disk has refused the latest change. */
  unsaved = false;
  /** Whether this game has set a personal best since it was opened. */
  setBest = false;
  private readonly journal: Journal;
  private current: Game<Setup, State, Move>;
  private recorded: State | undefined;

  private constructor(
    private readonly store: Store,
    private readonly kind: GameRules<Setup, State, Move>,
    {game, file}: Saved<Setup, State, Move>,
  ) {
    this.current = game;
    this.journal = new Journal(store.saves.folder, kind.name, file);
  }

  /** Nothing is stored until the first change, so a game that was only looked at leaves no save. */
  static begin<Setup, State, Move>(
    store: Store,
    kind: GameRules<Setup, State, Move>,
    setup: Setup,
  ): Session<Setup, State, Move> {
    return new Session(store, kind, {game: beginGame(kind.rules, uniqueName(), setup)});
  }

  static resume<Setup, State, Move>(
    store: Store,
    kind: GameRules<Setup, State, Move>,
    saved: Saved<Setup, State, Move>,
  ): Session<Setup, State, Move> {
    const session = new Session(store, kind, saved);
    session.save(() => session.journal.rewrite(makeSave(kind, saved.game)));
    return session;
  }

  get game(): Game<Setup, State, Move> {
    return this.current;
  }

  get setup(): Setup {
    return this.current.setup;
  }

  get state(): State {
    return present(this.current.history);
  }

  get over(): boolean {
    return this.kind.rules.isOver(this.state);
  }

  /** Returns why the action cannot be taken, if it cannot. */
  perform(action: Action<Move>): string | undefined {
    if (action === 'assist' && this.current.assisted) return undefined;
    const outcome = act(this.kind.rules, this.current, action);
    if ('refusal' in outcome) return outcome.refusal;
    this.current = outcome.state;
    this.save(() => this.journal.append(makeAction(action), () => makeSave(this.kind, this.current)));
    this.offerBest();
    return undefined;
  }

  /** If the game is over, moves it from the saves to the records. Until that works, the save stays. */
  finish(): void {
    if (!this.over) return;
    const {id, assisted, setup} = this.current;
    if (this.recorded !== this.state) {
      this.offerBest();
      const summary = this.kind.summarise(setup, this.state);
      if (!this.store.results.add({id, game: this.kind.name, finishedAt: Date.now(), assisted, ...summary})) return;
    }
    this.recorded = this.state;
    this.unsaved = false;
    this.journal.retire();
  }

  private offerBest(): void {
    const feat = this.current.assisted ? undefined : this.kind.feat?.(this.setup, this.state);
    if (feat && this.store.bests.offer(feat)) this.setBest = true;
  }

  private save(write: () => void): void {
    try {
      write();
      this.unsaved = false;
    } catch (error) {
      this.unsaved = true;
      this.store.warn(`The game is not saved: ${whyNotStored(error)}. You can play on.`);
    }
  }
}
