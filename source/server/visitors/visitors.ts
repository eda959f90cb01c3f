import {createHash, randomUUID} from 'node:crypto';
import {join} from 'node:path';
import * as v from 'valibot';
import {tryTo} from '../../io/failure.ts';
import type {Disk} from '../../storage/disk.ts';
import {parseLine} from '../../storage/stored-file.ts';

/** Who has logged in. A guest has no key. */
export type Login = {readonly userName: string; readonly publicKey?: Buffer};

export type Identity = {readonly id: string; readonly name: string; readonly isGuest: boolean};

const longestName = 12;
const nameFile = v.object({version: v.literal(1), name: v.string()});

/** Letters, digits and a little punctuation, so a name is safe on a screen, in a log and in a shell command. */
export function cleanName(userName: string): string {
  const allowed = userName
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}._-]|\p{DI}/gu, '');
  return [...allowed.replace(/^[._-]+/, '')].slice(0, longestName).join('') || 'visitor';
}

/**
 * Who each key is. The first key to use a name keeps it, and later ones get "ann#2" and so on. A cleaned name has no
 * "#" or bracket, so nobody can pose as one of those, or as a guest.
 */
export class Visitors {
  /** Every key's name, by id. */
  private readonly names = new Map<string, string>();
  private readonly present = new Set<Identity>();

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
  ) {
    for (const id of disk.list(folder)) {
      // A visitor whose name cannot be read gets one again on arriving.
      tryTo(() => this.names.set(id, v.parse(nameFile, parseLine(disk.read(this.namePath(id)).toString())).name));
    }
  }

  /** The name that a key last used. */
  nameOf(id: string): string | undefined {
    return this.names.get(id);
  }

  folderOf(id: string): string {
    return join(this.folder, id);
  }

  /** Call `leave` with the result when the visit ends. */
  arrive({userName, publicKey}: Login): Identity {
    const isGuest = !publicKey;
    const id = publicKey ? createHash('sha256').update(publicKey).digest('hex').slice(0, 32) : `guest-${randomUUID()}`;
    const identity = {id, name: this.chooseName(id, cleanName(userName), isGuest), isGuest};
    this.present.add(identity);
    if (!isGuest && this.names.get(id) !== identity.name) this.remember(identity);
    return identity;
  }

  leave(identity: Identity): void {
    this.present.delete(identity);
  }

  private namePath(id: string): string {
    return join(this.folderOf(id), 'name.json');
  }

  private remember({id, name}: Identity): void {
    // On a full disk the name lasts only for the visit.
    tryTo(() => {
      this.disk.write(this.namePath(id), `${JSON.stringify({version: 1, name})}\n`);
      this.names.set(id, name);
    });
  }

  private chooseName(id: string, wanted: string, isGuest: boolean): string {
    const previous = this.names.get(id);
    if (previous?.replace(/#\d+$/, '') === wanted) return previous;
    const holders = [...this.names, ...[...this.present].map(each => [each.id, each.name])];
    const taken = new Set(holders.filter(([holder]) => holder !== id).map(([, name]) => name.toLowerCase()));
    for (let number = 1; ; number++) {
      const name = `${wanted}${number > 1 ? `#${number}` : ''}${isGuest ? ' (guest)' : ''}`;
      if (!taken.has(name.toLowerCase())) return name;
    }
  }
}
