import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {PersonalBest} from '../engine/game.ts';
import {makeFolder} from '../io/atomic-write.ts';
import {namesIn, tryTo, type Warn, whyNotStored} from './stored-file.ts';

/**
 * Personal bests. Each is the name of an empty file, and the better file is made before the worse is removed,
 * so no crash, full disk or second copy of the program can lower one.
 */
export class Bests {
  /** This run's bests, which stand even if the disk refuses them. */
  private readonly reached = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly warn: Warn,
  ) {}

  get({key, better}: Omit<PersonalBest, 'value'>): number | undefined {
    const values = [...this.stored(key), this.reached.get(key) ?? []].flat();
    return values.length === 0 ? undefined : Math[better === 'higher' ? 'max' : 'min'](...values);
  }

  /** Keeps the feat if it is a new best, and returns whether it is. */
  offer(feat: PersonalBest): boolean {
    const {key, value, better} = feat;
    const beats = (other: number): boolean => (better === 'higher' ? value > other : value < other);
    const best = this.get(feat);
    if (best !== undefined && !beats(best)) return false;
    this.reached.set(key, value);
    try {
      makeFolder(join(this.folder, key));
      writeFileSync(join(this.folder, key, String(value)), '', {flag: 'a'});
      for (const worse of this.stored(key).filter(beats)) tryTo(() => rmSync(join(this.folder, key, String(worse))));
    } catch (error) {
      this.warn(`The best is not saved: ${whyNotStored(error)}.`);
    }
    return true;
  }

  private stored(key: string): number[] {
    return namesIn(join(this.folder, key), this.warn)
      .filter(name => /^\d+$/.test(name))
      .map(Number);
  }
}
