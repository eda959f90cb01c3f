import {writeSync} from 'node:fs';
import {isatty} from 'node:tty';

const mouseOn = '\x1b[?1000h\x1b[?1006h';
const mouseOff = '\x1b[?1006l\x1b[?1000l';
// The alternate screen, no cursor, no line wrap, and pastes marked as such.
const entering = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const leaving = `\x1b[m${mouseOff}\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** Node makes writes to a terminal block, which on a slow link would stop the keys too. */
function setBlocking(blocking: boolean): void {
  if (process.platform === 'win32') return;
  (process.stdout as {_handle?: {setBlocking?(blocking: boolean): void}})._handle?.setBlocking?.(blocking);
}

/** Writes before returning, but gives up on a terminal that has gone or takes nothing for three seconds. */
export function writeNow(text: string): void {
  setBlocking(false);
  let rest = Buffer.from(text);
  for (let tries = 0; rest.length > 0 && tries < 300; tries++) {
    try {
      rest = rest.subarray(writeSync(process.stdout.fd, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  setBlocking(true);
}

/** Puts the terminal in the modes a game needs, and takes it out of them on every way out. */
export class TerminalModes {
  private inside = false;
  private mouse = false;

  constructor() {
    process.prependListener('exit', () => this.leave());
    // Before Node prints the error, which the alternate screen would swallow.
    process.on('uncaughtExceptionMonitor', () => this.leave());
  }

  enter(): void {
    // Node skips a change to the mode it believes is set, and the shell may have changed it meanwhile.
    process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    setBlocking(false);
    process.stdout.write((this.inside ? '' : entering) + (this.mouse ? mouseOn : ''));
    this.inside = true;
  }

  setMouse(wanted: boolean): void {
    if (wanted !== this.mouse && this.inside) process.stdout.write(wanted ? mouseOn : mouseOff);
    this.mouse = wanted;
  }

  leave(): void {
    if (!this.inside) return;
    this.inside = false;
    writeNow(leaving);
    if (isatty(process.stdin.fd)) process.stdin.setRawMode(false);
  }
}
