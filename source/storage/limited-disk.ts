import {join} from 'node:path';
import {sum} from '../engine/lists.ts';
import {type Disk, fileError} from './disk.ts';

/** A file is counted in whole blocks, and an empty one as one, so that many small files cannot pass the limit. */
const blockSize = 4096;

const spaceFor = (size: number | undefined): number =>
  size === undefined ? 0 : Math.max(1, Math.ceil(size / blockSize)) * blockSize;

/**
 * A disk on which the files under `folder` may take `limit` bytes. A write past that fails as it would over a quota.
 * Another store may be using the same folder, so the count is taken again when it is `recountMilliseconds` old.
 */
export function limitedDisk(disk: Disk, folder: string, limit: number, recountMilliseconds = 10_000): Disk {
  let used = 0;
  let countedAt = Number.NEGATIVE_INFINITY;

  const sizeOf = (path: string): number | undefined => disk.stat(path)?.size;
  const spaceUnder = (path: string): number =>
    spaceFor(sizeOf(path)) || sum(disk.list(path).map(name => spaceUnder(join(path, name))));

  function resize(path: string, newSize: (size: number) => number | undefined, change: () => void): void {
    const size = sizeOf(path);
    const growth = spaceFor(newSize(size ?? 0)) - spaceFor(size);
    if (growth > 0 && performance.now() - countedAt > recountMilliseconds) {
      [used, countedAt] = [spaceUnder(folder), performance.now()];
    }
    if (growth > 0 && used + growth > limit) throw fileError('EDQUOT');
    change();
    used += growth;
  }

  return {
    stat: path => disk.stat(path),
    list: path => disk.list(path),
    read: (path, start, length) => disk.read(path, start, length),
    create(path) {
      resize(
        path,
        size => size,
        () => disk.create(path),
      );
    },
    write(path, data, options) {
      resize(
        path,
        () => Buffer.byteLength(data),
        () => disk.write(path, data, options),
      );
    },
    append(path, text) {
      resize(
        path,
        size => size + Buffer.byteLength(text),
        () => disk.append(path, text),
      );
    },
    rename(from, to) {
      resize(
        to,
        () => undefined,
        () => disk.rename(from, to),
      );
    },
    remove(path) {
      resize(
        path,
        () => undefined,
        () => disk.remove(path),
      );
    },
    startFlush: () => disk.startFlush(),
    flush: () => disk.flush(),
  };
}
