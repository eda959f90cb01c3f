import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import {Problem} from '../engine/problem.ts';
import {causeOf} from './failure.ts';
import {uniqueName} from './seed.ts';

/** Node's recursive mkdir never returns under /proc, so climb by hand. */
export function makeFolder(folder: string): void {
  if (statSync(folder, {throwIfNoEntry: false})?.isDirectory()) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (!statSync(folder, {throwIfNoEntry: false})?.isDirectory()) throw error;
  }
}

/** A file that appears whole or not at all: it is written under another name, and `finish` puts it in place. */
export class AtomicFile {
  /** Whether a file of this name was there. */
  readonly replaces: boolean;
  private readonly destination: string;
  private readonly draft: string | undefined;
  private descriptor: number | undefined;

  constructor(private readonly path: string) {
    const existing = this.attempt(() => statSync(path, {throwIfNoEntry: false}));
    this.replaces = existing?.isFile() ?? false;
    this.destination = this.replaces ? this.attempt(() => realpathSync(path)) : path;
    // A device or a pipe is written to, never replaced.
    if (!existing || this.replaces) this.draft = join(dirname(this.destination), `.parlour-${uniqueName()}.draft`);
    this.attempt(() => {
      makeFolder(dirname(this.destination));
      this.descriptor = openSync(this.draft ?? path, 'w', existing?.mode);
    });
    process.on('exit', this.abandon);
  }

  write(data: string | Uint8Array): void {
    this.attempt(() => writeFileSync(this.descriptor as number, data));
  }

  finish(): void {
    this.attempt(() => {
      if (!this.draft) return;
      fsyncSync(this.descriptor as number);
      this.close();
      renameSync(this.draft, this.destination);
    });
    this.abandon();
  }

  /** Leaves whatever was at the path as it was. Harmless after `finish`. */
  readonly abandon = (): void => {
    process.off('exit', this.abandon);
    try {
      this.close();
      if (this.draft) rmSync(this.draft, {force: true});
    } catch {
      // The failure that led here is the one worth reporting.
    }
  };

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
      throw new Problem(`Cannot write ${this.path}: ${causeOf(error)}.`, {cause: error});
    }
  }
}

/** Returns whether a file of that name was replaced. */
export function writeAtomically(path: string, data: string | Uint8Array): boolean {
  const file = new AtomicFile(path);
  file.write(data);
  file.finish();
  return file.replaces;
}
