import {AsyncLocalStorage} from 'node:async_hooks';
import {EventEmitter} from 'node:events';
import type {Socket} from 'node:net';
import {Readable} from 'node:stream';
import {CommanderError} from 'commander';
import type {ServerChannel} from 'ssh2';
import {Problem, UsageProblem} from '../../engine/problem.ts';
import {counted, quoted} from '../../engine/words.ts';
import type {Size} from '../../graphics/grid.ts';
import {hidePaths} from '../../host/hide-paths.ts';
import {createOutput, type Output} from '../../host/output.ts';
import {canFillScreen, type Environment} from '../../terminal/detect.ts';
import {receipt} from '../../terminal/sequences.ts';
import type {Terminal} from '../../terminal/terminal.ts';
import {describeSize, describeTime, limitForAddress} from '../limits.ts';
import type {Login} from '../ssh/authenticate.ts';
import {ChannelTerminal, textStream} from '../ssh/channel.ts';
import {visitorEnvironment} from '../ssh/environment.ts';
import {fingerprintOf} from '../ssh/host-key.ts';
import {LineEditor} from '../ssh/line-editor.ts';
import {PacedInput} from '../ssh/paced-input.ts';
import type {ServerState} from '../state.ts';
import {createVisitorHost} from './visitor-host.ts';
import {createVisitorProgram, splitCommand} from './visitor-program.ts';
import type {Identity} from './visitors.ts';

export type VisitRequest = {
  readonly channel: ServerChannel;
  readonly socket: Pick<Socket, 'localAddress' | 'localPort'>;
  readonly address: string;
  readonly login: Login;
  readonly env: Environment;
  /** Undefined if the client asked for no terminal. */
  readonly window: Size | undefined;
  readonly command: string;
  onClose(): void;
};

const [hungUp, interrupted] = [129, 130];

/** The visit that started the running timer or promise. */
const runningVisit = new AsyncLocalStorage<Visit>();

const describeError = (error: unknown): string =>
  String((error instanceof Error && error.stack) || error).replace(/\s*\n\s*/g, ' ');

function whyNoRoom({visits, limits}: ServerState, address: string): string | undefined {
  if (visits.size >= limits.visitors) {
    return `The server is full: it allows ${counted(limits.visitors, 'visitor')} at once. Try again later.`;
  }
  // One connection can hold several visits.
  const most = limitForAddress(limits, address);
  const isAtLimit = [...visits].filter(visit => visit.address === address).length >= most;
  return isAtLimit ? `Parlour allows ${counted(most, 'visitor')} from one address. Try again later.` : undefined;
}

/** One command that a visitor runs, from its start to the close of its channel. */
export class Visit {
  private readonly output: Output;
  private readonly input: PacedInput;
  /** Input for the dialog, and for the full screen. */
  private readonly lines = new Readable({highWaterMark: 1, read: () => this.closed || this.input.resume()});
  private readonly keys = new EventEmitter();
  private readonly editor: LineEditor | undefined;
  private identity: Identity | undefined;
  private terminal: ChannelTerminal | undefined;
  private window: Size | undefined;
  /** Tells the visitor, the first time only, that the window is past the limit. */
  private warnOnce: ((warning: string) => void) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private ending: {readonly status: number; readonly message?: string} | undefined;
  private readonly departure = new AbortController();

  /** Ends the visit whose timer or promise threw. No error ends the server. */
  static handleUncaught(error: unknown, log: (line: string) => void): void {
    const visit = runningVisit.getStore();
    if (visit && !visit.closed) visit.fail(error);
    else log(`error: ${describeError(error)}`);
  }

  constructor(
    private readonly server: ServerState,
    private readonly request: VisitRequest,
  ) {
    const {channel, window, env} = request;
    const stream = window ? textStream(channel, () => this.size()) : channel;
    this.window = window;
    this.output = createOutput(stream, window ? stream : channel.stderr, env.TERM);
    this.input = new PacedInput(server.limits, bytes => this.run(() => this.deliver(bytes)));
    this.editor = window && new LineEditor({echo: text => stream.write(text), onLine: line => this.giveToDialog(line)});
    channel.on('data', (bytes: Buffer) => this.receive(bytes)).on('error', () => this.hangUp());
    channel.stderr.on('error', () => this.hangUp());
  }

  private get closed(): boolean {
    return this.departure.signal.aborted;
  }

  get address(): string {
    return this.request.address;
  }

  start(): void {
    const refusal = whyNoRoom(this.server, this.address);
    if (refusal) {
      this.server.log(`refused ${this.address}: ${refusal}`);
      this.end(1, refusal);
    } else this.run(() => this.runCommand().catch(error => this.fail(error)));
  }

  resize(window: Size): void {
    this.window = window;
    this.run(() => {
      this.warnOfLargeWindow();
      this.terminal?.repaint();
    });
  }

  endInput(): void {
    // When a terminal's window is closed, ssh may report the end of the input just before it hangs up.
    if (this.window) setTimeout(() => this.input.end(), 500);
    else this.input.end();
  }

  /** Restores the visitor's terminal, and tells them why the visit is over. */
  end(status: number, message: string): void {
    if (this.closed || this.ending) return;
    this.ending = {status, message};
    this.setTimer(this.server.limits.closingTime, () => this.close(status));
    this.run(() => (this.terminal ? this.terminal.exit(1) : this.close(status)));
  }

  /** The input is not ended, because the dialog would take that as the visitor giving up the game. */
  hangUp(): void {
    this.close(hungUp);
  }

  private async runCommand(): Promise<void> {
    const {server, request, output} = this;
    const {limits} = server;
    const {login, address, socket, command} = request;
    server.visits.add(this);
    await server.turnToStart();
    if (this.closed) return;
    this.identity = server.visitors.arrive(login);
    const key = login.publicKey ? fingerprintOf(login.publicKey) : 'no key';
    server.log(`${this.identity.name} arrived from ${address} with ${key}${command && ` for ${quoted(command)}`}`);
    this.setTimer(limits.idleTime, () => this.end(1, `No key was pressed for ${describeTime(limits.idleTime)}.`));

    const env = visitorEnvironment(request.env);
    const input = Object.assign(this.lines, {isTTY: Boolean(this.window)});
    const host = createVisitorHost(server, this.identity, {
      env,
      input,
      output,
      openTerminal: canFillScreen(env, input, output.stream) ? async () => this.openTerminal(env) : undefined,
      address: socket.localAddress?.replace(/^::ffff:/, '') ?? '',
      port: socket.localPort ?? 0,
      signal: this.departure.signal,
    });
    server.dailyTable.watch(this.identity, host.store);
    if (this.identity.isGuest) host.warnings.add('You have no ssh key, so you are a guest: nothing will be kept.');
    this.warnOnce = host.warnings.add;
    try {
      const program = await createVisitorProgram(server, host, this.identity);
      await program.parseAsync(splitCommand(command, limits.commandLength), {from: 'user'});
    } finally {
      if (!this.terminal && !this.closed) host.warnings.release();
    }
    if (!this.terminal) this.close(0);
  }

  private size(): Size {
    const {windowWidth, windowHeight} = this.server.limits;
    const {width, height} = this.window ?? {};
    return {width: Math.min(width || 80, windowWidth), height: Math.min(height || 24, windowHeight)};
  }

  private warnOfLargeWindow(): void {
    const {windowWidth, windowHeight} = this.server.limits;
    if (!this.window || (this.window.width <= windowWidth && this.window.height <= windowHeight)) return;
    this.warnOnce?.(`Only ${windowWidth}×${windowHeight} of a window is used.`);
    this.warnOnce = undefined;
  }

  private openTerminal(env: Environment): Terminal {
    if (this.closed) throw new Problem('The visit is over.');
    this.warnOfLargeWindow();
    this.terminal = new ChannelTerminal(
      {env, input: this.keys, output: this.request.channel, size: () => this.size(), onExit: code => this.close(code)},
      {pace: this.input, run: work => this.run(work), claim: () => runningVisit.enterWith(this)},
    );
    return this.terminal;
  }

  /** Runs this visit's code, so that an error in it, now or in its timers and promises, ends this visit alone. */
  private run(work: () => unknown): void {
    try {
      runningVisit.run(this, work);
    } catch (error) {
      this.fail(error);
    }
  }

  private setTimer(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }

  private receive(bytes: Buffer): void {
    // The full screen handles Ctrl+C itself. Anything else may be too busy to read it.
    if (this.window && !this.terminal && bytes.includes('\x03')) this.close(interrupted);
    if (this.closed) return;
    const {inputPerSecond, waitingInput} = this.server.limits;
    // A terminal sends receipts by itself, so they do not show that anyone is there.
    if (!this.ending && bytes.toString('latin1').replaceAll(receipt, '')) this.timer?.refresh();
    if (this.input.write(bytes)) return;
    const limit = `${inputPerSecond} bytes are read a second, and ${describeSize(waitingInput)} may wait`;
    this.ending ??= {status: 1, message: `Too much input: ${limit}.`};
    this.close(1);
  }

  private deliver(bytes: Buffer | null): void {
    const {channel} = this.request;
    if (channel.writableLength + channel.stderr.writableLength > this.server.limits.waitingOutput) {
      this.end(1, 'Too much output is waiting to be read.');
    } else if (this.terminal) {
      if (bytes) this.keys.emit('data', bytes);
    } else if (bytes && this.editor) this.editor.feed(bytes);
    else this.giveToDialog(bytes);
  }

  private giveToDialog(input: Buffer | string | null): void {
    if (input === null) this.input.pause();
    if (!this.lines.push(input)) this.input.pause();
  }

  private fail(error: unknown): void {
    if (error instanceof CommanderError) this.ending ??= {status: error.exitCode === 0 ? 0 : 2};
    else if (error instanceof Problem) {
      this.ending ??= {status: error instanceof UsageProblem ? 2 : 1, message: hidePaths(error.message)};
    } else {
      this.server.log(`error in the visit of ${this.identity?.name}: ${describeError(error)}`);
      this.ending ??= {status: 1, message: 'Something went wrong on the server, so this visit has to end.'};
    }
    this.close(1);
  }

  private close(exitStatus: number): void {
    if (this.closed) return;
    this.departure.abort();
    const {server, identity, output} = this;
    const {channel} = this.request;
    const {status = exitStatus, message} = this.ending ?? {};
    clearTimeout(this.timer);
    this.input.pause();
    this.run(() => this.terminal?.close(exitStatus));
    if (message) output.printError(message);
    server.visits.delete(this);
    this.request.onClose();
    if (identity) {
      server.visitors.leave(identity);
      server.races.disconnect(identity);
      const reason = message ?? (status === hungUp ? 'the connection closed' : status && `status ${status}`);
      server.log(`${identity.name} left${reason ? `: ${reason}` : ''}`);
    }
    // Ending the channel closes it at once, so it waits for what was written to standard error.
    channel.stderr.write('', () => {
      channel.exit(status);
      channel.end();
    });
  }
}
