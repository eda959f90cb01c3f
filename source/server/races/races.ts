import {randomInt} from 'node:crypto';
import {range} from '../../engine/lists.ts';
import {Observable} from '../../engine/observable.ts';
import {Problem} from '../../engine/problem.ts';
import {quoted} from '../../engine/words.ts';
import type {AnyGame} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import type {RaceMode, RaceOptions} from '../../host/race-mode.ts';
import {freshSeed, seedAfter} from '../../io/seed.ts';
import type {Identity} from '../visitors/visitors.ts';
import {Race, type RacePlan} from './race.ts';

export const mostRaces = 200;

/** With no vowels, a code is never a word or a game's name. */
const codeLetters = 'BCDFGHJKMNPQRSTVWXZ';
const codeLength = 4;

export type RaceableGame = {readonly game: AnyGame; readonly mode: RaceMode<unknown, unknown, unknown>};

export async function raceableGames(games: readonly AnyGame[]): Promise<RaceableGame[]> {
  return (await Promise.all(games.map(async game => (game.race ? [{game, mode: await game.race()}] : [])))).flat();
}

export async function planRace(
  host: Host,
  {game, mode}: RaceableGame,
  options: RaceOptions,
  argument?: string,
): Promise<RacePlan> {
  const seed = typeof options.seed === 'number' ? options.seed : freshSeed();
  return {game, rules: await game.rules(), contest: await mode.prepare(host, options, argument), seed, round: 0};
}

/** All the races on a server. A visit is in one race at most. */
export class Races {
  /** Changes when a race opens, closes, starts or gains a player. */
  readonly version = new Observable(0);
  private readonly byCode = new Map<string, Race>();
  private readonly byVisit = new Map<Identity, Race>();
  private readonly gone = new WeakSet<Identity>();

  list(): Race[] {
    return [...this.byCode.values()].filter(race => race.phase !== 'finished');
  }

  find(code: string): Race {
    const race = this.byCode.get(code.trim().toUpperCase());
    if (!race) throw new Problem(`No race has the code ${quoted(code)}. It may have ended.`);
    return race;
  }

  /** The race that is keeping a seat for this visitor. */
  waitingFor(visitor: Identity): Race | undefined {
    return this.list().find(race => race.playerFor(visitor)?.awayTimer);
  }

  open(plan: RacePlan, opener: Identity): Race {
    if (this.byCode.size >= mostRaces)
      throw new Problem(`The server allows ${mostRaces} races at once. Try again later.`);
    let code = '';
    while (!code || this.byCode.has(code))
      code = range(codeLength)
        .map(() => codeLetters[randomInt(codeLetters.length)])
        .join('');
    const race = new Race(code, plan, () => {
      if (this.byCode.get(code) === race) this.byCode.delete(code);
      this.version.set(this.version.get() + 1);
    });
    let listed = '';
    race.version.subscribe(() => {
      const before = listed;
      listed = `${race.phase} ${race.players.length}`;
      if (listed !== before) this.version.set(this.version.get() + 1);
    });
    this.byCode.set(code, race);
    return this.join(race, opener);
  }

  join(race: Race, visitor: Identity): Race {
    if (this.byCode.get(race.code) !== race) throw new Problem('That race has ended.');
    const before = this.byVisit.get(visitor);
    this.byVisit.set(visitor, race);
    race.join(visitor);
    if (before !== race) before?.leave(visitor);
    // The visit may have ended while its race was being prepared.
    if (this.gone.has(visitor)) this.disconnect(visitor);
    return race;
  }

  /** Offers a rematch, or takes the one on offer. It starts by itself once all the last race's players are in. */
  rematch(race: Race, visitor: Identity): Race {
    const {plan, rematch} = race;
    if (rematch && this.byCode.get(rematch.code) === rematch) this.join(rematch, visitor);
    else race.rematch = this.open({...plan, seed: seedAfter(plan.seed), round: plan.round + 1}, visitor);
    const next = race.rematch as Race;
    race.version.set(race.version.get() + 1);
    const allAreIn = race.players.every(({id}) => next.players.some(player => player.id === id));
    if (allAreIn && next.phase === 'waiting') void next.deal();
    return next;
  }

  leave(visitor: Identity): void {
    this.byVisit.get(visitor)?.leave(visitor);
    this.byVisit.delete(visitor);
  }

  /** Call it when a visit ends. */
  disconnect(visitor: Identity): void {
    this.gone.add(visitor);
    this.byVisit.get(visitor)?.disconnect(visitor);
    this.byVisit.delete(visitor);
  }
}
