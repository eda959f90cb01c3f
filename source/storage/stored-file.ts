import {readdirSync, renameSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {makeFolder} from '../io/atomic-write.ts';
import {causeOf, errorCode} from '../io/failure.ts';
import {uniqueName} from '../io/seed.ts';

/** The version of every stored format. */
export const formatVersion = 1;

/** Tells the player of trouble that does not stop the game. */
export type Warn = (message: string) => void;

/** The value on a line, or undefined if it is not JSON. */
export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function isNewer(json: unknown): boolean {
  const version = (json as {version?: unknown} | null | undefined)?.version;
  return typeof version === 'number' && version > formatVersion;
}

export const fromNewerRelease = (path: string): string => `A newer Parlour wrote this, so it is left alone: ${path}`;

export const cannotRead = (path: string, error: unknown): string => `Cannot read ${path}: ${causeOf(error)}.`;

/** The names in a folder; none, if it is not there yet. */
export function namesIn(folder: string, warn: Warn): string[] {
  try {
    return readdirSync(folder).filter(name => !name.startsWith('.'));
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) warn(cannotRead(folder, error));
    return [];
  }
}

/** Moves a damaged file, unchanged, into a folder called `damaged` beside it, and says so. Throws if it cannot. */
export function setAside(path: string, what: string, warn: Warn): void {
  const place = join(dirname(path), 'damaged', `${uniqueName()}-${basename(path)}`);
  try {
    makeFolder(dirname(place));
    renameSync(path, place);
    warn(`A damaged ${what} was set aside, and what could be read is kept: ${place}`);
  } catch (error) {
    // Another copy of the program has just done the same.
    if (errorCode(error) === 'ENOENT') return;
    warn(`A ${what} is damaged, and cannot be set aside (${causeOf(error)}): ${path}`);
    throw error;
  }
}

export {tryTo} from '../io/failure.ts';

/** Why storing failed, without the path that `writeAtomically` adds. */
export const whyNotStored = (error: unknown): string => causeOf((error as Error).cause ?? error);
