import {type Action, beginGame} from '../../engine/game.ts';
import {Observable} from '../../engine/observable.ts';
import {Problem} from '../../engine/problem.ts';
import {type RaceSeat, Session} from '../../engine/session.ts';
import type {AnyGame} from '../../host/game-definition.ts';
import type {Contest, Standing} from '../../host/race-mode.ts';
import type {Identity} from '../visitors/visitors.ts';

export const raceLimits = {
  fewestPlayers: 2,
  mostPlayers: 4,
  /** In milliseconds: to come back after a drop, to take a turn, and to beat the first player who finishes. */
  comeBack: 60_000,
  turn: 60_000,
  catchUp: 120_000,
  /** The pause before a turn is played for someone who has left. */
  absentTurn: 1500,
};

type Rules = Awaited<ReturnType<AnyGame['rules']>>;

/** What a race is, apart from its players. A rematch has the same, with the next seed and round. */
export type RacePlan = {
  readonly game: AnyGame;
  readonly rules: Rules;
  readonly contest: Contest<unknown, unknown, unknown>;
  readonly seed: number;
  readonly round: number;
};

/** A session that asks its race before each move, and has no undo and no hints. */
class RaceSession extends Session<unknown, unknown, unknown> {
  override readonly allowsHelp = false;

  constructor(
    rules: Rules,
    setup: unknown,
    override readonly race: RaceSeat,
    private readonly onMove: (move: unknown) => string | undefined,
  ) {
    super(rules, beginGame(rules, 'race', setup));
  }

  override perform(action: Action<unknown>): string | undefined {
    return typeof action === 'string' ? 'A race has no hints and no undo.' : this.onMove(action.move);
  }

  /** For the race alone. */
  apply(move: unknown): string | undefined {
    return super.perform({move});
  }
}

export type Player = {
  id: string;
  readonly name: string;
  /** Set while the player has no connection, until their time to come back runs out. */
  awayTimer?: NodeJS.Timeout;
  hasLeft: boolean;
  session?: RaceSession;
};

/** One race, from its opening to its winner. Every move goes through the game's rules here. */
export class Race {
  /** Changes whenever anything that the players see does. */
  readonly version = new Observable(0);
  phase: 'waiting' | 'dealing' | 'running' | 'finished' = 'waiting';
  players: Player[] = [];
  winner: Player | undefined;
  /** The shared game, for those who watch. */
  watched: RaceSession | undefined;
  rematch: Race | undefined;
  /** Why the last start failed. */
  failure: string | undefined;
  /** Each visit has an identity object of its own, so one player can be here twice. */
  private readonly visits = new Set<Identity>();
  /** Those who reached the goal, the earliest first. */
  private readonly finishers: Player[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly code: string,
    readonly plan: RacePlan,
    private readonly onDeserted: () => void,
  ) {}

  /** The player with the best finish so far. */
  get leader(): Player | undefined {
    return this.finishers.toSorted((one, other) => this.standing(one).cost - this.standing(other).cost)[0];
  }

  get presentPlayers(): Player[] {
    return this.players.filter(player => !player.hasLeft && !player.awayTimer);
  }

  /** Undefined for someone who only watches. */
  playerFor({id}: Identity): Player | undefined {
    return this.players.find(player => player.id === id && !player.hasLeft);
  }

  /** Only once the race has started. */
  standing(player: Player): Standing {
    return this.plan.contest.standing(player.session?.state, this.players.indexOf(player));
  }

  isPlaying(player: Player): boolean {
    return this.phase === 'running' && !player.hasLeft && !player.session?.over && !this.finishers.includes(player);
  }

  /** In a shared game, whose turn it is. */
  get playerToMove(): Player | undefined {
    return this.watched && this.players[this.plan.contest.turns?.seatToPlay(this.watched.state) ?? -1];
  }

  /** Takes the visitor's own seat again, or a free seat before the start. Anyone else watches. */
  join(visitor: Identity): void {
    this.visits.add(visitor);
    // A guest has a new id on each visit, so only the name shows that it is the same one.
    const returning =
      this.playerFor(visitor) ??
      this.players.find(({name, awayTimer}) => visitor.isGuest && awayTimer && name === visitor.name);
    if (returning) {
      clearTimeout(returning.awayTimer);
      Object.assign(returning, {id: visitor.id, awayTimer: undefined});
    } else if (this.phase === 'waiting' && this.players.length < raceLimits.mostPlayers) {
      this.players.push({id: visitor.id, name: visitor.name, hasLeft: false});
    }
    this.update();
  }

  /** The visitor gives up their seat. */
  leave(visitor: Identity): void {
    this.visits.delete(visitor);
    this.remove(this.playerFor(visitor));
  }

  /** The visitor's connection has ended. Their seat is kept for a while. */
  disconnect(visitor: Identity): void {
    if (!this.visits.delete(visitor)) return;
    const player = this.playerFor(visitor);
    if (player && this.phase !== 'finished' && ![...this.visits].some(({id}) => id === visitor.id)) {
      player.awayTimer = setTimeout(() => this.remove(player), raceLimits.comeBack).unref();
    }
    this.update();
  }

  /** Returns why the visitor cannot start the race, if they cannot. */
  start(visitor: Identity): string | undefined {
    const [opener] = this.presentPlayers;
    if (this.phase !== 'waiting') return undefined;
    if (this.presentPlayers.length < raceLimits.fewestPlayers) return 'A race needs a second player.';
    if (opener !== this.playerFor(visitor)) return `${opener.name} starts the race.`;
    void this.deal();
    return undefined;
  }

  /** Starts the race with those who are here. */
  async deal(): Promise<void> {
    const {rules, contest, seed, round} = this.plan;
    for (const player of this.players) if (player.awayTimer) this.remove(player);
    this.phase = 'dealing';
    this.update();
    try {
      const setup = await contest.deal(
        this.players.map(player => player.name),
        seed,
        round,
      );
      const {goal} = contest;
      for (const [seat, player] of this.players.entries())
        player.session = new RaceSession(rules, setup, {seat, goal}, move => this.play(player, move));
      if (contest.turns)
        this.watched = new RaceSession(rules, setup, {seat: undefined, goal}, () => 'You are watching.');
      [this.phase, this.failure] = ['running', undefined];
      this.timeTurn();
    } catch (error) {
      [this.phase, this.failure] = [
        'waiting',
        error instanceof Problem ? error.message : 'The board could not be made.',
      ];
      this.players = this.players.filter(player => !player.hasLeft);
    }
    this.update();
  }

  private play(player: Player, move: unknown): string | undefined {
    if (!this.isPlaying(player)) return 'Your race is over.';
    const {playerToMove} = this;
    return playerToMove && playerToMove !== player ? `It is ${playerToMove.name}'s turn.` : this.apply(player, move);
  }

  private apply(player: Player, move: unknown): string | undefined {
    const refusal = (this.watched ?? player.session)?.apply(move);
    if (refusal) return refusal;
    if (this.watched) for (const {session} of this.players) session?.apply(move);
    for (const each of this.players) {
      if (this.finishers.includes(each) || !this.standing(each).reachedGoal) continue;
      if (this.finishers.push(each) === 1) this.setTimer(raceLimits.catchUp, () => this.finish());
    }
    this.timeTurn();
    this.update();
    return undefined;
  }

  /** In a shared game, nobody may hold up the others for long. */
  private timeTurn(): void {
    const player = this.playerToMove;
    if (!player || this.phase !== 'running') return;
    const wait = player.hasLeft ? raceLimits.absentTurn : raceLimits.turn;
    this.setTimer(wait, () => this.apply(player, this.plan.contest.turns?.defaultMove));
  }

  private setTimer(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds).unref();
  }

  private remove(player: Player | undefined): void {
    if (player) {
      clearTimeout(player.awayTimer);
      player.awayTimer = undefined;
      player.hasLeft = this.phase !== 'finished';
      if (this.phase === 'waiting') this.players = this.players.filter(other => other !== player);
      if (player === this.playerToMove) this.timeTurn();
    }
    this.update();
  }

  /** Whether no one who is still playing can change the winner. */
  private isDecided(): boolean {
    const {leader} = this;
    const playing = this.players.filter(player => this.isPlaying(player));
    if (leader) return playing.every(player => this.standing(player).cost >= this.standing(leader).cost);
    return playing.length === 0 || this.players.filter(player => !player.hasLeft).length < raceLimits.fewestPlayers;
  }

  private finish(): void {
    clearTimeout(this.timer);
    const scoreOf = (player: Player): number => this.standing(player).score;
    const [first, second] = this.players
      .filter(player => !player.hasLeft)
      .sort((one, other) => scoreOf(other) - scoreOf(one));
    this.winner = this.leader ?? (second && scoreOf(second) === scoreOf(first) ? undefined : first);
    this.phase = 'finished';
    this.update();
  }

  private update(): void {
    if (this.phase === 'running' && this.isDecided()) {
      this.finish();
      return;
    }
    this.version.set(this.version.get() + 1);
    if (this.visits.size === 0 && !this.players.some(player => player.awayTimer)) {
      clearTimeout(this.timer);
      this.onDeserted();
    }
  }
}
