import {sep} from 'node:path';
import {type Disk, type FileInfo, fileError} from './disk.ts';

type MemoryFile = FileInfo & {readonly bytes: Buffer};

/** Files that last as long as the object does. Nothing reaches the real disk. */
export class MemoryDisk implements Disk {
  private readonly files = new Map<string, MemoryFile>();
  private lastInode = 0;

  stat(path: string): FileInfo | undefined {
    return this.files.get(path);
  }

  list(folder: string): string[] {
    const inside = [...this.files.keys()].filter(path => path.startsWith(folder + sep));
    return [...new Set(inside.map(path => path.slice(folder.length + 1).split(sep)[0]))];
  }

  read(path: string, start = 0, length = Number.POSITIVE_INFINITY): Buffer {
    return this.existing(path).bytes.subarray(start, start + length);
  }

  create(path: string): void {
    if (!this.files.has(path)) this.write(path, '');
  }

  write(path: string, data: string | Uint8Array): void {
    const bytes = Buffer.from(data);
    this.files.set(path, {bytes, size: bytes.length, modifiedAt: Date.now(), inode: ++this.lastInode});
  }

  append(path: string, more: string): void {
    const file = this.existing(path);
    const bytes = Buffer.concat([file.bytes, Buffer.from(more)]);
    this.files.set(path, {...file, bytes, size: bytes.length, modifiedAt: Date.now()});
  }

  rename(from: string, to: string): void {
    this.files.set(to, this.existing(from));
    this.files.delete(from);
  }

  remove(path: string): void {
    this.files.delete(path);
  }

  startFlush(): void {}

  flush(): void {}

  private existing(path: string): MemoryFile {
    const file = this.files.get(path);
    if (!file) throw fileError('ENOENT');
    return file;
  }
}
