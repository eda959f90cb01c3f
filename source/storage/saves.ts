import {existsSync, readFileSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import type {Game, GameRules} from '../engine/game.ts';
import {writeAtomically} from '../io/atomic-write.ts';
import {causeOf, errorCode} from '../io/failure.ts';
import {type FileSnapshot, freshSavePath} from './journal.ts';
import {makeSave, parseSave} from './save-format.ts';
import {cannotRead, fromNewerRelease, namesIn, setAside, tryTo, type Warn} from './stored-file.ts';

/** A save that has been found but not read. */
export type SaveFile = {readonly path: string; readonly game: string; readonly savedAt: number};

export type Saved<Setup, State, Move> = {readonly game: Game<Setup, State, Move>; readonly file?: FileSnapshot};

/** A save changes its name when another copy resumes it, so one that vanishes is looked for again. */
const mostTries = 20;

/** The folder of unfinished games. */
export class Saves {
  constructor(
    readonly folder: string,
    private readonly warn: Warn,
  ) {}

  /** The latest first. */
  list(tries = mostTries): SaveFile[] {
    const found = namesIn(this.folder, this.warn).map(name => this.lookAt(name));
    if (found.includes('gone') && tries > 1) return this.list(tries - 1);
    return found
      .filter(file => typeof file === 'object')
      .sort((one, other) => other.savedAt - one.savedAt || (one.path < other.path ? 1 : -1));
  }

  read<Setup, State, Move>(kind: GameRules<Setup, State, Move>, path: string): Saved<Setup, State, Move> | undefined {
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.warn(cannotRead(path, error));
      return undefined;
    }
    const {condition, game} = parseSave(kind, bytes.toString());
    if (condition === 'newer') this.warn(fromNewerRelease(path));
    if (condition === 'damaged') return this.salvage(kind, path, game);
    return game && {game, file: {path, size: bytes.length}};
  }

  latest<Setup, State, Move>(
    kind: GameRules<Setup, State, Move>,
    tries = mostTries,
  ): Saved<Setup, State, Move> | undefined {
    for (const {path, game} of this.list()) {
      const saved = game === kind.name ? this.read(kind, path) : undefined;
      if (saved) return saved;
      if (tries > 1 && !existsSync(path)) return this.latest(kind, tries - 1);
    }
    return undefined;
  }

  delete(path: string): void {
    try {
      rmSync(path, {force: true});
    } catch (error) {
      this.warn(`Cannot delete the save: ${causeOf(error)}.`);
    }
  }

  private lookAt(name: string): SaveFile | 'gone' | undefined {
    const path = join(this.folder, name);
    const game = /^([^-]+)-.*\.jsonl$/.exec(name)?.[1];
    try {
      const stats = statSync(path, {throwIfNoEntry: false});
      if (!stats) return 'gone';
      return game && stats.isFile() ? {path, game, savedAt: stats.mtimeMs} : undefined;
    } catch (error) {
      this.warn(cannotRead(path, error));
      return undefined;
    }
  }

  private salvage<Setup, State, Move>(
    kind: GameRules<Setup, State, Move>,
    path: string,
    game: Game<Setup, State, Move> | undefined,
  ): Saved<Setup, State, Move> | undefined {
    const text = game ? makeSave(kind, game) : '';
    const copy = {path: freshSavePath(this.folder, kind.name), size: Buffer.byteLength(text)};
    // The copy comes first, so that the game stays on the list whatever fails.
    const copied = !game || tryTo(() => writeAtomically(copy.path, text));
    if (copied) tryTo(() => setAside(path, 'save', this.warn));
    else this.warn(`A save is damaged, and opens only in part: ${path}`);
    return game && {game, file: copied ? copy : undefined};
  }
}
