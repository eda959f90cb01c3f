import {appendFileSync, closeSync, fstatSync, openSync, readFileSync, readSync} from 'node:fs';
import {join} from 'node:path';
import * as v from 'valibot';
import {makeFolder} from '../io/atomic-write.ts';
import {errorCode} from '../io/failure.ts';
import {
  cannotRead,
  formatVersion,
  fromNewerRelease,
  isNewer,
  namesIn,
  parseLine,
  setAside,
  tryTo,
  type Warn,
  whyNotStored,
} from './stored-file.ts';

const StoredResult = v.object({
  version: v.literal(formatVersion),
  id: v.string(),
  game: v.string(),
  finishedAt: v.number(),
  assisted: v.boolean(),
  won: v.boolean(),
  score: v.number(),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});

export type Result = Omit<v.InferOutput<typeof StoredResult>, 'version'>;

const peekSize = 1024;

/** Judges a file by its two ends, so that recording a game takes no longer after many. */
function conditionOf(path: string): 'sound' | 'damaged' | 'newer' {
  const descriptor = openSync(path, 'a+');
  try {
    const {size} = fstatSync(descriptor);
    const textAt = (position: number): string => {
      const bytes = Buffer.alloc(Math.min(size, peekSize));
      return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, bytes.length, position));
    };
    if (size === 0) return 'sound';
    const first = parseLine(textAt(0).trimStart().split('\n')[0]);
    if (isNewer(first)) return 'newer';
    return v.is(StoredResult, first) && textAt(Math.max(0, size - peekSize)).endsWith('\n') ? 'sound' : 'damaged';
  } finally {
    closeSync(descriptor);
  }
}

/** Finished games, a line each. Lines are only ever appended, each in one write, so copies need no lock. */
export class Results {
  constructor(
    private readonly folder: string,
    private readonly warn: Warn,
  ) {}

  /** Returns whether it was stored. */
  add(result: Result): boolean {
    try {
      makeFolder(this.folder);
      appendFileSync(this.fileToExtend(), `${JSON.stringify({version: formatVersion, ...result})}\n`);
      return true;
    } catch (error) {
      this.warn(`The result is not recorded: ${whyNotStored(error)}.`);
      return false;
    }
  }

  /** Each game once, the earliest first. A game that was finished twice counts with its better ending. */
  all(): Result[] {
    const filesIn = (folder: string): string[] =>
      namesIn(folder, this.warn).flatMap(name => (name.endsWith('.jsonl') ? [join(folder, name)] : []));
    const current = filesIn(this.folder).flatMap(path =>
      this.read(path, () => setAside(path, 'records file', this.warn)),
    );
    const salvaged = filesIn(join(this.folder, 'damaged')).flatMap(path => this.read(path, () => {}));
    const byId = new Map<string, Result>();
    for (const result of [...salvaged, ...current]) {
      const known = byId.get(result.id);
      const gain = known ? Number(result.won) - Number(known.won) || result.score - known.score : 1;
      if (gain > 0) byId.set(result.id, result);
    }
    return [...byId.values()].sort((one, other) => one.finishedAt - other.finishedAt);
  }

  private fileToExtend(number = 1): string {
    const path = join(this.folder, number === 1 ? 'results.jsonl' : `results-${number}.jsonl`);
    const condition = conditionOf(path);
    if (condition === 'damaged') setAside(path, 'records file', this.warn);
    return condition === 'newer' ? this.fileToExtend(number + 1) : path;
  }

  private read(path: string, onDamage: () => void): Result[] {
    let lines: unknown[];
    try {
      lines = readFileSync(path, 'utf8').split('\n').filter(Boolean).map(parseLine);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.warn(cannotRead(path, error));
      return [];
    }
    const results = lines.filter(line => v.is(StoredResult, line));
    if (lines.some(isNewer)) this.warn(fromNewerRelease(path));
    else if (results.length < lines.length) tryTo(onDamage);
    return results;
  }
}
