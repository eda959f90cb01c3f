import {closeSync, fsyncSync, mkdirSync, openSync, realpathSync, renameSync, statSync, writeFileSync} from 'node:fs';
import {devNull} from 'node:os';
import {dirname} from 'node:path';
import {Problem} from '../engine/problem.ts';
import {newDraft, removeDraft} from './drafts.ts';
import {causeOf, errorCode, tryTo} from './failure.ts';
import {inputAt} from './input-files.ts';

const isWindows = process.platform === 'win32';

/** Windows keeps these names for devices. Node would make a file of one, which no other program could open or remove. */
const deviceName = /(?<=^|[\\/:])(con|prn|aux|nul|com\d|lpt\d)(?=$|[.\\/:])/i;

/** Node's recursive mkdir never returns under /proc, so this makes one level at a time. */
export function makeFolder(folder: string): void {
  if (statSync(folder, {throwIfNoEntry: false})?.isDirectory()) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (!statSync(folder, {throwIfNoEntry: false})?.isDirectory()) throw error;
  }
}

export type WriteOptions = {
  /** Allows replacing a file that this process has read, as an editor does. */
  readonly mayReplaceInput?: boolean;
  /** False when the caller will flush the file to the disk later. */
  readonly flush?: boolean;
};

/** Throws a Problem if writing to the path would replace a file that this process has read. */
function refuseIfInput(path: string): void {
  const input = inputAt(path);
  if (input === undefined) return;
  const what = input === path ? 'one of the inputs' : `the same file as the input ${input}`;
  throw new Problem(`Cannot write ${path}: it is ${what}. Choose another name.`);
}

/**
 * A file that appears whole or not at all: it is written as a draft, and `finish` renames it.
 * It refuses to replace an input, so read the inputs before opening it.
 */
export class AtomicFile {
  /** Whether a file of this name was there. */
  readonly replaces: boolean;
  private readonly destination: string;
  private draft: string | undefined;
  private descriptor: number | undefined;

  constructor(
    readonly path: string,
    private readonly options: WriteOptions = {},
  ) {
    const device = isWindows ? deviceName.exec(path)?.[0] : undefined;
    if (device && !/^(\\\\\.\\)?nul:?$/i.test(path))
      throw new Problem(`Cannot write ${path}: Windows reserves the name ${device}.`);
    if (device) {
      [this.replaces, this.destination, this.descriptor] = [false, devNull, openSync(devNull, 'r+')];
      return;
    }
    // The folder is made first, because a path such as `new/../input` leads nowhere until then.
    this.attempt(() => makeFolder(dirname(path)));
    if (!options.mayReplaceInput) refuseIfInput(path);
    const existing = this.attempt(() => statSync(path, {throwIfNoEntry: false}));
    this.replaces = existing?.isFile() ?? false;
    this.destination = this.replaces ? this.attempt(() => realpathSync.native(path)) : path;
    // A device or a pipe is written to, never replaced.
    if (!existing || this.replaces) this.draft = newDraft(dirname(this.destination));
    this.descriptor = this.attempt(() => openSync(this.draft ?? path, 'w', existing?.mode));
  }

  write(data: string | Uint8Array): void {
    this.attempt(() => writeFileSync(this.descriptor as number, data));
  }

  finish(): void {
    this.attempt(() => {
      if (!this.draft) return;
      if (this.options.flush ?? true) fsyncSync(this.descriptor as number);
      this.close();
      renameSync(this.draft, this.destination);
    });
    this.abandon();
  }

  /** Leaves whatever was at the path as it was. It does nothing after `finish`. */
  abandon(): void {
    tryTo(() => this.close());
    if (this.draft) removeDraft(this.draft);
    this.draft = undefined;
  }

  private close(): void {
    const {descriptor} = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  private attempt<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (error) {
      this.abandon();
      // Windows gives the same error for a file that is read-only and one that a viewer has open.
      const mayBeOpen = isWindows && this.replaces && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
      const cause = mayBeOpen ? 'another program has it open, or it is read-only. Close it there' : causeOf(error);
      throw new Problem(`Cannot write ${this.path}: ${cause}.`, {cause: error});
    }
  }
}

/** Returns whether a file of that name was replaced. */
export function writeAtomically(path: string, data: string | Uint8Array, options?: WriteOptions): boolean {
  const file = new AtomicFile(path, options);
  file.write(data);
  file.finish();
  return file.replaces;
}
