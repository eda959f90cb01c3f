import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {writeAtomically} from '../io/atomic-write.ts';
import {uniqueName} from '../io/seed.ts';
import {tryTo} from './stored-file.ts';

/** A save file as it was when we last read or wrote it. */
export type FileSnapshot = {readonly path: string; readonly size: number};

export const freshSavePath = (folder: string, game: string): string => join(folder, `${game}-${uniqueName()}.jsonl`);

/**
 * One game's save file. A file has one writer for life, so no locks are needed: whoever resumes a game copies it and
 * retires the original, and a writer that finds its file gone writes a new one from memory.
 */
export class Journal {
  private file: FileSnapshot | undefined;
  /** Whether we made the file and it holds everything so far. */
  private appendable = false;

  constructor(
    private readonly folder: string,
    private readonly game: string,
    inherited?: FileSnapshot,
  ) {
    this.file = inherited;
  }

  /** Adds a line, or where that cannot be trusted, writes the whole game. Throws if it is not stored. */
  append(line: string, whole: () => string): void {
    if (!(this.appendable && this.file && this.appendTo(this.file, line))) this.rewrite(whole());
  }

  rewrite(text: string): void {
    this.appendable = false;
    const path = freshSavePath(this.folder, this.game);
    writeAtomically(path, text);
    this.retire();
    this.file = {path, size: Buffer.byteLength(text)};
    this.appendable = true;
  }

  /** Removes the file, unless it holds moves that we have not seen. */
  retire(): void {
    const {file} = this;
    this.file = undefined;
    if (!file) return;
    tryTo(() => {
      if (statSync(file.path).size !== file.size) return;
      // Renamed before the last look: a move made until then changes the size, and a later one finds the file gone.
      const claimed = freshSavePath(this.folder, this.game);
      renameSync(file.path, claimed);
      if (statSync(claimed).size === file.size) rmSync(claimed);
    });
  }

  private appendTo(file: FileSnapshot, line: string): boolean {
    const written = tryTo(() => appendWhole(file, line));
    if (written) this.file = {path: file.path, size: file.size + Buffer.byteLength(line)};
    return written && existsSync(file.path);
  }
}

/** Never creates the file, and leaves no half of a line when the disk fills. */
function appendWhole({path, size}: FileSnapshot, line: string): void {
  const descriptor = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  try {
    if (fstatSync(descriptor).size !== size) throw new Error('Something else has changed the file.');
    try {
      writeFileSync(descriptor, line);
    } catch (error) {
      ftruncateSync(descriptor, size);
      throw error;
    }
  } finally {
    closeSync(descriptor);
  }
}
