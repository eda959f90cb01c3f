import {join} from 'node:path';
import type {PersonalBest} from '../engine/game.ts';
import {tryTo} from '../io/failure.ts';
import {namesIn, type StoreContext, whyNotStored} from './stored-file.ts';

/**
 * Personal bests. Each is the name of an empty file, and the better file is made before the worse is removed,
 * so no crash, full disk or second copy of the program can lower one.
 */
export class Bests {
  /** This run's bests, which stand even if the disk refuses them. */
  private readonly reached = new Map<string, number>();

  constructor(
    private readonly context: StoreContext,
    private readonly folder: string,
  ) {}

  get({key, better}: Omit<PersonalBest, 'value'>): number | undefined {
    const values = [...this.stored(key), this.reached.get(key) ?? []].flat();
    return values.length === 0 ? undefined : Math[better === 'higher' ? 'max' : 'min'](...values);
  }

  /** Keeps the figure if it is a new best, and returns whether it is. */
  offer(candidate: PersonalBest): boolean {
    const {key, value, better} = candidate;
    const {disk, warn} = this.context;
    const beats = (other: number): boolean => (better === 'higher' ? value > other : value < other);
    const best = this.get(candidate);
    if (best !== undefined && !beats(best)) return false;
    this.reached.set(key, value);
    try {
      disk.create(join(this.folder, key, String(value)));
      for (const worse of this.stored(key).filter(beats))
        tryTo(() => disk.remove(join(this.folder, key, String(worse))));
    } catch (error) {
      warn(`The best is not saved: ${whyNotStored(error)}.`);
    }
    return true;
  }

  /** The keys that begin with this prefix. */
  keys(prefix: string): string[] {
    const all = new Set([...namesIn(this.context, this.folder), ...this.reached.keys()]);
    return [...all].filter(key => key.startsWith(prefix));
  }

  private stored(key: string): number[] {
    return namesIn(this.context, join(this.folder, key))
      .filter(name => /^\d+$/.test(name))
      .map(Number);
  }
}
