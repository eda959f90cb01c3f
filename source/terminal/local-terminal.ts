import {writeSync} from 'node:fs';
import {constants} from 'node:os';
import {isatty} from 'node:tty';
import type {Environment} from './detect.ts';
import {isForeground} from './job.ts';
import {Terminal, type TerminalProgram} from './terminal.ts';

export type LocalStreams = {
  readonly env: Environment;
  readonly stdin: NodeJS.ReadStream & {fd: number};
  readonly stdout: NodeJS.WriteStream & {fd: number};
};

const windows = process.platform === 'win32';
const fatalSignals: readonly NodeJS.Signals[] = windows
  ? ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']
  : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM'];

const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Node makes writes to a terminal block, which on a slow link would stop the keys too. */
function setBlocking(stdout: NodeJS.WriteStream, blocking: boolean): void {
  if (!windows) (stdout as {_handle?: {setBlocking?(blocking: boolean): void}})._handle?.setBlocking?.(blocking);
}

/** Writes before returning, but gives up on a terminal that has gone or takes nothing for three seconds. */
function writeNow(stdout: LocalStreams['stdout'], text: string): void {
  // On Windows only the stream converts UTF-8 for the console, and it never queues.
  if (windows) {
    stdout.write(text);
    return;
  }
  setBlocking(stdout, false);
  let rest = Buffer.from(text);
  for (let tries = 0; rest.length > 0 && tries < 300; tries++) {
    try {
      rest = rest.subarray(writeSync(stdout.fd, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  setBlocking(stdout, true);
}

/** This process's own terminal, with raw mode, signals and job control. Leaving it ends the process. */
export class LocalTerminal extends Terminal {
  private stopped = false;

  constructor(private readonly streams: LocalStreams) {
    const {env, stdin, stdout} = streams;
    super({
      env,
      input: stdin,
      output: stdout,
      size: () => ({width: stdout.columns || 80, height: stdout.rows || 24}),
      onExit: status => process.exit(status),
      onSuspend: windows ? undefined : () => this.stopJob(),
      writeLast: text => writeNow(stdout, text),
    });
  }

  override open(program: TerminalProgram): void {
    const {stdin, stdout} = this.streams;
    const hangUp = (): never => process.exit(statusAfter('SIGHUP'));
    for (const signal of fatalSignals) process.on(signal, () => this.exit(statusAfter(signal)));
    process.on('SIGTSTP', this.onStopSignal);
    process.on('SIGCONT', () => this.stopped || this.continueJob());
    process.prependListener('exit', status => this.close(status));
    // This runs before Node prints the error, which the alternate screen would swallow.
    process.on('uncaughtExceptionMonitor', () => this.close(1));
    stdin.on('end', hangUp).on('error', hangUp);
    stdout.prependListener('error', hangUp).on('resize', () => this.repaint());
    this.enterRawMode();
    super.open(program);
  }

  override close(status: number): void {
    super.close(status);
    if (!this.stopped) this.leaveRawMode();
  }

  private enterRawMode(): void {
    // Node skips a change to the mode it believes is set, and the shell may have changed it meanwhile.
    this.streams.stdin.setRawMode(false).setRawMode(true);
    setBlocking(this.streams.stdout, false);
  }

  private leaveRawMode(): void {
    if (isatty(this.streams.stdin.fd)) this.streams.stdin.setRawMode(false);
  }

  private readonly onStopSignal = (): void => this.suspend();

  private stopJob(): void {
    if (!this.stopped) this.leaveRawMode();
    this.stopped = true;
    process.off('SIGTSTP', this.onStopSignal);
    // The whole group stops, as at a prompt, so that `npm start` does too. With no shell to return to, nothing stops.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.onStopSignal);
    // `kill %1` wakes the process too, and its signal must be handled first.
    setTimeout(() => this.continueJob(), 20);
  }

  private continueJob(): void {
    if (!isForeground()) {
      this.suspend();
      return;
    }
    this.stopped = false;
    this.enterRawMode();
    this.resume();
    // The window may have been resized while another program had it.
    process.kill(process.pid, 'SIGWINCH');
  }
}
