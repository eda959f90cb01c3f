import {Observable} from '../../engine/observable.ts';
import {Problem} from '../../engine/problem.ts';
import {quoted} from '../../engine/words.ts';
import type {Host} from '../../host/host.ts';
import type {RaceOptions} from '../../host/race-mode.ts';
import type {RaceableGame} from '../raceable-games.ts';
import type {Identity} from '../visitors/visitors.ts';
import {Audience, Viewer} from './audience.ts';
import {type Entry, type Member, newCode, Race} from './race.ts';
import type {RacePlan, Round} from './round.ts';

export const raceLimits = {races: 200, racesPerKey: 10, defaultSeats: 4, minutes: 60};

export async function planRace(
  host: Host,
  {game, mode}: RaceableGame,
  options: RaceOptions,
  argument?: string,
): Promise<RacePlan> {
  const {seats = raceLimits.defaultSeats, minutes, seed} = options as Partial<RacePlan>;
  const [rules, contest] = [await game.rules(), await mode.prepare(host, options, argument)];
  return {game, mode, rules, contest, seats, minutes: minutes || undefined, seed};
}

/** A race in the list, as one visitor sees it. */
export type Listing = {
  readonly code: string;
  readonly title: string;
  /** What choosing it will do. */
  readonly verb: 'Rejoin' | 'Join' | 'Watch';
  readonly names: readonly string[];
};

/** All the races on a server, and the visits that are in them. A visit is in one race at most. */
export class Races {
  /** Changes when the list does. */
  readonly version = new Observable(0);
  private readonly byCode = new Map<string, Audience>();
  private readonly byVisit = new Map<Identity, {readonly audience: Audience; readonly viewer: Viewer}>();
  private readonly gone = new WeakSet<Identity>();

  constructor(private readonly onResult: (race: Race, round: Round<Member>) => void) {}

  listFor(visitor: Identity): Listing[] {
    return [...this.byCode.values()].flatMap(({race}) => {
      const verb = race.placeOf(visitor) ? 'Rejoin' : race.isOpen && race.hasFreeSeat ? 'Join' : 'Watch';
      const names = race.seated.map(({name}) => name);
      return race.isOpen || race.isRunning ? {code: race.code, title: race.plan.game.title, verb, names} : [];
    });
  }

  /** Whether the visit is in a race that is running, and so may have good reason to press no key. */
  isRacing(visitor: Identity): boolean {
    return this.byVisit.get(visitor)?.audience.race.isRunning === true;
  }

  open(plan: RacePlan, entry: Entry): Viewer {
    const all = [...this.byCode.values()];
    const own = all.filter(({race}) => race.placeOf(entry.visitor));
    this.makeRoom(own, raceLimits.racesPerKey, 'One key may be in');
    this.makeRoom([...this.byCode.values()], raceLimits.races, 'The server allows');
    let code = newCode();
    while (this.byCode.has(code)) code = newCode();
    const race = new Race(code, plan, this.onResult);
    let listed = '';
    race.changes.subscribe(() => {
      if (race.members.length === 0 && this.byCode.get(code)?.race === race) this.byCode.delete(code);
      const before = listed;
      listed = [race.isOpen, race.isRunning, race.seated.length, race.members.length > 0].join();
      if (listed !== before) this.version.set(this.version.get() + 1);
    });
    this.byCode.set(code, new Audience(race));
    return this.join(code, entry);
  }

  /** A guest's code may have their seat's after a hyphen. */
  join(typedCode: string, entry: Entry): Viewer {
    const {visitor} = entry;
    const [code, seatCode] = typedCode.normalize('NFKC').trim().toUpperCase().split('-');
    const audience = this.byCode.get(code);
    if (!audience) throw new Problem(`No race has the code ${quoted(typedCode)}. It may have ended.`);
    const before = this.byVisit.get(visitor);
    if (before?.audience === audience) return before.viewer;
    const member = audience.race.join({...entry, seatCode});
    this.leave(visitor);
    const viewer = new Viewer(audience.race, member, () => this.leave(visitor));
    audience.viewers.set(viewer, member);
    this.byVisit.set(visitor, {audience, viewer});
    // The visit may have ended while its race was being prepared.
    if (this.gone.has(visitor)) this.disconnect(visitor);
    return viewer;
  }

  /** Goes back to the visitor's place in a race. The old link may still be open, as it is after a laptop has slept. */
  rejoin(entry: Entry, code?: string): Viewer | undefined {
    for (const {race} of this.byCode.values()) {
      const place = race.placeOf(entry.visitor);
      if (!place || (code ? code !== race.code : !race.isRunning && !place.ready)) continue;
      return this.join(race.code, {...entry, watch: place.role === 'host'});
    }
    return undefined;
  }

  /** The visitor leaves on purpose, so nobody waits for them. */
  leave(visitor: Identity): void {
    this.remove(visitor, true);
  }

  /** Call it when a visit ends. */
  disconnect(visitor: Identity): void {
    this.gone.add(visitor);
    this.remove(visitor, false);
  }

  private remove(visitor: Identity, onPurpose: boolean): void {
    const {audience, viewer} = this.byVisit.get(visitor) ?? {};
    const member = viewer && audience?.viewers.get(viewer);
    if (!audience || !viewer || !member) return;
    const visits = audience.viewersOf(member);
    this.byVisit.delete(visitor);
    audience.viewers.delete(viewer);
    if (!audience.race.members.includes(member)) return;
    // Of two visits in one seat, the later is the player's, and the earlier may be a dead link.
    if (onPurpose && viewer === visits.at(-1)) audience.race.leave(member);
    else if (visits.length === 1) audience.race.disconnect(member);
  }

  /** At a limit, a race that nobody is connected to makes way, unless it is running. */
  private makeRoom(races: readonly Audience[], most: number, whose: string): void {
    if (races.length < most) return;
    const {race} = races.find(({race, viewers}) => viewers.size === 0 && !race.isRunning) ?? {};
    if (!race) throw new Problem(`${whose} ${most} races at once. Try again later.`);
    for (const member of race.members) race.leave(member);
  }
}
