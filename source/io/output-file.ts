import {UsageProblem} from '../engine/problem.ts';
import {AtomicFile} from './atomic-write.ts';

/** Where a command puts its result: a file, or standard output. */
export type OutputFile = Pick<AtomicFile, 'path' | 'replaces' | 'write' | 'finish' | 'abandon'>;

type Stream = {readonly isTTY?: boolean; write(data: string | Uint8Array): unknown};

/** When a result goes to standard output, the command's other words belong on standard error. */
export const isStandardOutput = (path: string | undefined): boolean => path === '-' || path === '/dev/stdout';

/** Opens the path that a flag such as `--out` names. Binary data is refused if it would land on a terminal. */
export function openOutput(path: string, stdout: Stream, content: 'text' | 'binary'): OutputFile {
  if (!isStandardOutput(path)) return new AtomicFile(path);
  if (content === 'binary' && stdout.isTTY) {
    throw new UsageProblem('Standard output is a terminal, and this file is not text. Redirect it, or name a file.');
  }
  return {
    path: 'standard output',
    replaces: false,
    // The bytes are copied because a stream may send them later, when the caller has reused its buffer.
    write: data => void stdout.write(Buffer.from(data)),
    finish() {},
    abandon() {},
  };
}

/** "Wrote a.csv", or "Replaced a.csv". */
export const describeOutput = ({path, replaces}: OutputFile): string => `${replaces ? 'Replaced' : 'Wrote'} ${path}`;
