import {randomInt} from 'node:crypto';
import {range} from '../../engine/lists.ts';
import {Listeners} from '../../engine/observable.ts';
import {Problem} from '../../engine/problem.ts';
import {freshSeed, seedAfter} from '../../io/seed.ts';
import type {Store} from '../../storage/store.ts';
import type {Identity} from '../visitors/visitors.ts';
import {fewestPlayers, type RacePlan, Round} from './round.ts';

const comeBackMilliseconds = 60_000;

/** With no vowels, a code is never a word or a game's name. */
const codeLetters = 'BCDFGHJKMNPQRSTVWXZ';

export const newCode = (): string =>
  range(4)
    .map(() => codeLetters[randomInt(codeLetters.length)])
    .join('');

/** Someone in a race. They stay the same member when their connection drops and they come back. */
export type Member = {
  readonly id: string;
  readonly name: string;
  /** A guest has no key to be known by, and comes back with this. */
  readonly seatCode: string | undefined;
  /** A `host` or a `spectator` chose to watch, and the host starts the race. A `watcher` would have liked a seat. */
  role: 'player' | 'watcher' | 'spectator' | 'host';
  /** Whether they are in the waiting room. */
  ready: boolean;
  /** The latest visit's, where the race will be recorded. */
  store: Store;
  /** Set while they have no connection, until their time to come back runs out. */
  awayTimer?: NodeJS.Timeout;
};

/** How a visitor enters a race. */
export type Entry = {
  readonly visitor: Identity;
  readonly store: Store;
  readonly watch?: boolean;
  readonly seatCode?: string;
};

const choseToWatch = ({role}: Member): boolean => role === 'host' || role === 'spectator';

/** The name that a guest asked for, without the number that tells two of them apart. */
const askedName = (name: string): string => name.replace(/#\d+/g, '');

/** A group that races, round after round: who has a seat, who may start, and who has won how often. */
export class Race {
  /** Told whenever anything that the members see changes, and of the member who changed it, if one did. */
  readonly changes = new Listeners<Member | undefined>();
  /** In the order of arrival. */
  members: Member[] = [];
  /** The latest round, which stays on show until the next one starts. */
  round: Round<Member> | undefined;
  roundsDealt = 0;
  isDealing = false;
  /** Why the last start failed. */
  failure: string | undefined;
  /** By id, so that it outlasts leaving and joining again. */
  readonly tally = new Map<string, {readonly name: string; readonly wins: number}>();

  /** `onResult` is called before anyone is told that a round has ended. */
  constructor(
    readonly code: string,
    readonly plan: RacePlan,
    private readonly onResult: (race: Race, round: Round<Member>) => void,
  ) {}

  get isRunning(): boolean {
    return this.isDealing || (this.round !== undefined && !this.round.ending);
  }

  /** Whether the first round or a rematch is gathering players. */
  get isOpen(): boolean {
    return !this.isRunning && (!this.round || this.members.some(({ready}) => ready));
  }

  get seated(): Member[] {
    return this.members.filter(({role}) => role === 'player');
  }

  get hasFreeSeat(): boolean {
    return this.seated.length < this.plan.seats;
  }

  /** Those who would play if the race started now. */
  get readyPlayers(): Member[] {
    return this.seated.filter(({ready, awayTimer}) => ready && !awayTimer);
  }

  /** The host, or else the first who is ready. Newcomers cannot start a rematch without those who played. */
  get starter(): Member | undefined {
    if (this.round && !this.round.ending) return undefined;
    const played = this.round?.players.map(({person}) => person).filter(person => this.members.includes(person)) ?? [];
    const host = this.members.find(({role}) => role === 'host');
    return host ?? this.readyPlayers.find(member => played.length === 0 || played.includes(member));
  }

  /** The seat, or the host's place, that this key holds. The latest first. */
  placeOf({id}: Identity): Member | undefined {
    return this.members.findLast(member => member.id === id && (member.role === 'player' || member.role === 'host'));
  }

  /** The guests with a seat who asked for the same name as this one. */
  namesakesOf(name: string): Member[] {
    return this.seated.filter(member => member.seatCode && askedName(member.name) === askedName(name));
  }

  /** Gives back the visitor's own place, or a free seat before a start. Anyone else watches. */
  join(entry: Entry): Member {
    const member = this.returning(entry) ?? this.add(entry);
    clearTimeout(member.awayTimer);
    Object.assign(member, {store: entry.store, awayTimer: undefined});
    this.changes.notify(undefined);
    return member;
  }

  leave(member: Member): void {
    clearTimeout(member.awayTimer);
    this.members = this.members.filter(other => other !== member);
    this.round?.leave(member);
    this.changes.notify(undefined);
  }

  /** The member's last connection has ended. A player's or a host's place is kept for a while. */
  disconnect(member: Member): void {
    if (member.role === 'watcher' || member.role === 'spectator') this.leave(member);
    else {
      member.awayTimer = setTimeout(() => this.leave(member), comeBackMilliseconds).unref();
      this.changes.notify(undefined);
    }
  }

  /** Returns why this member cannot start the race, if they cannot. */
  start(member: Member): string | undefined {
    if (this.isRunning) return undefined;
    if (this.readyPlayers.length < fewestPlayers) return 'A race needs two players.';
    if (member !== this.starter) return `${this.starter?.name ?? 'A player from the last round'} starts the race.`;
    void this.deal(member);
    return undefined;
  }

  /** Goes to the waiting room. Without a host, the rematch starts by itself once every player is there. */
  rematch(member: Member): void {
    if (this.isRunning) return;
    this.makeReady(member);
    const {starter} = this;
    if (starter?.role === 'player' && this.readyPlayers.length === this.seated.length) this.start(starter);
    this.changes.notify(member);
  }

  private returning({visitor, watch = false, seatCode}: Entry): Member | undefined {
    if (seatCode !== undefined) {
      const member = this.members.find(each => each.seatCode === seatCode);
      if (!member) throw new Problem(`That seat is no longer kept. To join or watch, use the code ${this.code} alone.`);
      return member;
    }
    const own = this.members.filter(({id}) => id === visitor.id);
    const known = own.find(member => choseToWatch(member) === watch) ?? own.find(({awayTimer}) => awayTimer && !watch);
    if (known || !visitor.isGuest || watch) return known;
    // A name is enough only where it can mean one board, or where there are no boards yet.
    const away = this.namesakesOf(visitor.name).filter(({awayTimer}) => awayTimer);
    if (!this.round && !this.isDealing) return away.find(({name}) => name === visitor.name);
    return away.length === 1 ? away[0] : undefined;
  }

  private add({visitor, store, watch}: Entry): Member {
    const role = !watch ? 'watcher' : this.members.length === 0 ? 'host' : 'spectator';
    // The server gives out a guest's name again as soon as they drop, but their seat still bears it.
    const others = [...this.members, ...(this.round?.players.map(({person}) => person) ?? [])];
    const isTaken = (name: string): boolean => others.some(other => other.name === name && other.id !== visitor.id);
    let {name} = visitor;
    for (let number = 2; isTaken(name); number++) name = askedName(visitor.name).replace(/ |$/, `#${number}$&`);
    const seatCode = visitor.isGuest ? newCode() : undefined;
    const member: Member = {id: visitor.id, name, seatCode, role, ready: false, store};
    if (this.isOpen) this.makeReady(member);
    this.members.push(member);
    return member;
  }

  /** A player keeps their seat from round to round, so a watcher can only get one that is spare. */
  private makeReady(member: Member): void {
    if (member.role === 'watcher' && this.hasFreeSeat) member.role = 'player';
    member.ready = true;
  }

  private async deal(starter: Member): Promise<void> {
    const {plan, readyPlayers: people} = this;
    // A seed is shown at the end, so the next must not follow from it unless the opener asked for that.
    const seed = plan.seed === undefined ? freshSeed() : this.round ? seedAfter(this.round.seed) : plan.seed;
    const names = people.map(({name}) => name);
    [this.isDealing, this.failure] = [true, undefined];
    this.changes.notify(starter);
    try {
      const setup = await plan.contest.deal(names, seed, this.roundsDealt);
      const round: Round<Member> = new Round(plan, seed, setup, people, mover => this.roundChanged(round, mover));
      this.round = round;
      this.roundsDealt++;
      for (const member of this.members) member.ready = false;
    } catch (error) {
      this.failure = error instanceof Problem ? error.message : 'The board could not be made.';
    }
    this.isDealing = false;
    for (const person of people) if (!this.members.includes(person)) this.round?.leave(person);
    this.changes.notify(starter);
  }

  private roundChanged(round: Round<Member>, mover: Member | undefined): void {
    if (round.ending) {
      const [first, second] = round.ranking();
      const {person} = first.player;
      const wins = (this.tally.get(person.id)?.wins ?? 0) + 1;
      if (second.place > 1) this.tally.set(person.id, {name: person.name, wins});
      this.onResult(this, round);
    }
    this.changes.notify(mover);
  }
}
