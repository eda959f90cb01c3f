// Reads and writes that finish before they return, for a first frame and for a process that is about to stop or end.
import {readSync, writeSync} from 'node:fs';
import {receipt} from './sequences.ts';

/** In milliseconds: the pause between tries, and the longest wait. */
const pause = 0.25;
const longestWait = 3000;

/** Repeats a step until it returns true, it fails, or the time is up. */
function retry(step: () => boolean, milliseconds = longestWait): void {
  const deadline = Date.now() + milliseconds;
  while (Date.now() < deadline) {
    try {
      if (step()) return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

/** Node makes writes to a terminal block, which on a slow link would stop the keys too. */
export function setBlocking(stdout: NodeJS.WriteStream, blocking: boolean): void {
  if (process.platform === 'win32') return;
  (stdout as {_handle?: {setBlocking?(blocking: boolean): void}})._handle?.setBlocking?.(blocking);
}

/** Returns the bytes that the terminal did not take in time. The descriptor must not block. */
export function writeWithin(descriptor: number, text: string, milliseconds = longestWait): Buffer {
  let rest = Buffer.from(text);
  retry(() => {
    rest = rest.subarray(writeSync(descriptor, rest));
    return rest.length === 0;
  }, milliseconds);
  return rest;
}

/** Reads and drops input until this many receipts have come, so that the shell is not given them. */
export function readReceipts(descriptor: number, count: number): void {
  const buffer = Buffer.alloc(1024);
  let text = '';
  retry(() => {
    if (text.split(receipt).length > count) return true;
    const length = readSync(descriptor, buffer);
    text += buffer.toString('latin1', 0, length);
    return length === 0;
  });
}
