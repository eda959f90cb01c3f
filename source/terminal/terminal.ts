import type {Input} from '../engine/input.ts';
import type {Grid, Size} from '../graphics/grid.ts';
import type {Look} from '../graphics/theme.ts';
import {type Environment, isRemote} from './detect.ts';
import {Differ} from './differ.ts';
import {displayable} from './displayable.ts';
import {FlowControl, type OutputStream} from './flow-control.ts';
import {listen} from './keyboard.ts';
import {enterFullScreen, leaveFullScreen, mouseOff, mouseOn} from './modes.ts';
import type {Token} from './sequences.ts';

/** What runs on a terminal: inputs go in, and frames come out. */
export type TerminalProgram = {
  /** Called only when a frame can be sent, so frames that the link has no time for are never made. */
  draw(size: Size): {frame: Grid; look: Look; mouse: boolean};
  receive(input: Input): void;
  setLightBackground(light: boolean): void;
  setSuspended(suspended: boolean): void;
  /** Work that `exit` waits for, for a few seconds at most. */
  beforeExit?(): Promise<void>;
  /** Called once, on every way out. The text is printed after the terminal is restored. */
  close(status: number): string;
};

/** The far end of a `Terminal`: this process's own terminal, or an ssh channel. */
export type TerminalDevice = {
  readonly env: Environment;
  /** Emits the bytes that the terminal sends as 'data'. */
  readonly input: NodeJS.EventEmitter;
  readonly output: OutputStream;
  /** Call the terminal's `repaint` when this changes. */
  size(): Size;
  /** Called after `exit`, when the terminal is restored and the program's last text is written. */
  onExit(status: number): void;
  /** Called after Ctrl+Z, when the terminal is restored; `resume` takes it again. If absent, Ctrl+Z is a plain key. */
  onSuspend?(): void;
  /** Writes the bytes that restore the terminal, and the last text. The default is to write them to `output`. */
  writeLast?(text: string): void;
};

const askForBackground = '\x1b]11;?\x07';
const interruptedStatus = 130;
/** The longest waits on leaving, in milliseconds. After a signal the link may be dead; after `q` it is only slow. */
const exitTimeout = {asked: 10_000, interrupted: 3000};

/** A full-screen program's use of one terminal. It reads nothing from `process`, so a process can hold many. */
export class Terminal {
  readonly env: Environment;
  private program: TerminalProgram | undefined;
  private readonly differ = new Differ();
  private readonly flow: FlowControl;
  private stopListening: (() => void) | undefined;
  private fullScreen = false;
  private mouse = false;
  private frameWanted = false;
  private frameScheduled = false;
  private exiting = false;
  private exitTimers: NodeJS.Timeout[] = [];
  /** What to do once all output is sent and answered. No frame is drawn and no key is read meanwhile. */
  private whenSettled: (() => void) | undefined;

  constructor(private readonly device: TerminalDevice) {
    this.env = device.env;
    this.flow = new FlowControl(device.output, () => this.proceed());
  }

  get size(): Size {
    return this.device.size();
  }

  open(program: TerminalProgram): void {
    this.program = program;
    this.stopListening = listen(this.device.input, isRemote(this.env), tokens => this.receive(tokens));
    this.fullScreen = true;
    // The Linux console would print part of the question.
    this.flow.send(enterFullScreen + (this.env.TERM === 'linux' ? '' : askForBackground), true);
    this.paintNow();
  }

  /** Asks for a frame. However many ask in one turn of the event loop, one is drawn. */
  refresh(): void {
    this.frameWanted = true;
    if (this.frameScheduled) return;
    this.frameScheduled = true;
    setImmediate(() => {
      this.frameScheduled = false;
      this.proceed();
    });
  }

  paintNow(): void {
    this.frameWanted = true;
    this.proceed();
  }

  /** Asks for a whole frame, since what the terminal shows is no longer known. */
  repaint(): void {
    this.differ.forget();
    this.refresh();
  }

  /** Puts text on the clipboard of the player's own machine, if the terminal allows it (OSC 52). */
  copy(text: string): void {
    if (this.fullScreen && this.env.TERM !== 'linux') {
      this.flow.send(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
    }
  }

  /** Waits for the program's last work and the terminal's last replies, closes, and calls the device's `onExit`. */
  exit(status = 0): void {
    const {program} = this;
    if (!program) return;
    const finish = (): void => {
      if (!this.program) return;
      this.close(status);
      this.device.onExit(status);
    };
    this.exitTimers.push(setTimeout(finish, status === 0 ? exitTimeout.asked : exitTimeout.interrupted));
    if (this.exiting) return;
    this.exiting = true;
    this.whenSettled = undefined;
    const settle = (): void => this.afterSettling(finish);
    if (program.beforeExit) program.beforeExit().then(settle, settle);
    else settle();
  }

  /** Restores the terminal and ends the program at once, as when the connection is lost. Frees all timers. */
  close(status: number): void {
    const {program} = this;
    if (!program) return;
    this.program = undefined;
    this.whenSettled = undefined;
    for (const timer of this.exitTimers) clearTimeout(timer);
    this.stopListening?.();
    this.flow.close();
    this.restore();
    this.writeLast(program.close(status).replaceAll('\n', '\r\n'));
  }

  suspend(): void {
    if (this.exiting || this.whenSettled) return;
    this.afterSettling(() => {
      this.program?.setSuspended(true);
      this.restore();
      this.device.onSuspend?.();
    });
  }

  resume(): void {
    if (!this.program || this.exiting) return;
    if (!this.fullScreen) this.flow.send(enterFullScreen);
    this.fullScreen = true;
    this.mouse = false;
    this.program.setSuspended(false);
    this.repaint();
  }

  private afterSettling(action: () => void): void {
    this.whenSettled = action;
    this.proceed();
  }

  private proceed(): void {
    const {program, whenSettled} = this;
    if (!program) return;
    if (whenSettled) {
      if (!this.flow.settled) return;
      this.whenSettled = undefined;
      whenSettled();
    } else if (this.frameWanted && this.fullScreen && !this.exiting && this.flow.ready) this.paint(program);
  }

  private paint(program: TerminalProgram): void {
    this.frameWanted = false;
    const {frame, look, mouse} = program.draw(this.size);
    // Drawing may have ended the program.
    if (!this.fullScreen) return;
    const modes = mouse === this.mouse ? '' : mouse ? mouseOn : mouseOff;
    this.mouse = mouse;
    const bytes = modes + this.differ.update(displayable(frame, look));
    if (bytes) this.flow.send(bytes);
  }

  private receive(tokens: Token[]): void {
    for (const token of tokens) {
      const name = token.type === 'key' ? token.name : undefined;
      if (token.type === 'receipt') this.flow.receiveReceipt();
      else if (token.type === 'background') this.program?.setLightBackground(token.light);
      else if (name === 'ctrl+c') this.exit(interruptedStatus);
      else if (this.exiting || this.whenSettled) continue;
      else if (name === 'ctrl+z' && this.device.onSuspend) this.suspend();
      else if (name === 'ctrl+l') this.repaint();
      else this.program?.receive(token);
    }
  }

  private restore(): void {
    if (!this.fullScreen) return;
    this.fullScreen = false;
    this.writeLast(leaveFullScreen);
  }

  private writeLast(text: string): void {
    if (!text) return;
    if (this.device.writeLast) this.device.writeLast(text);
    else this.device.output.write(text);
  }
}
