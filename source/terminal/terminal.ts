import {constants} from 'node:os';
import type {Input} from '../engine/input.ts';
import type {Grid, Size} from '../graphics/grid.ts';
import type {Look} from '../graphics/theme.ts';
import {Differ} from './differ.ts';
import {displayable} from './displayable.ts';
import {FlowControl} from './flow-control.ts';
import {isForeground} from './job.ts';
import {listen} from './keyboard.ts';
import {TerminalModes} from './modes.ts';
import type {Token} from './sequences.ts';

/** The program, as the terminal sees it. */
export type Tenant = {
  /** Called only when a frame can be sent, so frames that the link has no time for are never made. */
  draw(size: Size): {frame: Grid; look: Look; mouse: boolean};
  receive(input: Input): void;
  setLightBackground(light: boolean): void;
  setSuspended(suspended: boolean): void;
};

const askForBackground = '\x1b]11;?\x1b\\';
const fatalSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM'] as const;

/** The real terminal, taken over for as long as the process lives. */
export class Terminal {
  readonly env = process.env;
  private tenant: Tenant | undefined;
  private readonly guard = new TerminalModes();
  private readonly differ = new Differ();
  private readonly link = new FlowControl(process.stdout, () => this.proceed());
  private stale = false;
  private scheduled = false;
  private suspended = false;
  /** What to do as soon as the link has settled. */
  private departure: (() => void) | undefined;

  get size(): Size {
    return {width: process.stdout.columns || 80, height: process.stdout.rows || 24};
  }

  open(tenant: Tenant): void {
    this.tenant = tenant;
    const hangUp = (): never => process.exit(128 + constants.signals.SIGHUP);
    for (const signal of fatalSignals) process.on(signal, () => this.exit(128 + constants.signals[signal]));
    process.on('SIGTSTP', this.suspend);
    process.on('SIGCONT', () => this.suspended || this.comeBack());
    process.stdin.on('end', hangUp).on('error', hangUp);
    process.stdout.prependListener('error', hangUp).on('resize', () => this.repaint());
    listen(process.stdin, tokens => this.receive(tokens));
    this.guard.enter();
    // The Linux console would print part of the question.
    this.link.send(process.env.TERM === 'linux' ? '' : askForBackground, true);
    this.paintNow();
  }

  /** Asks for a frame. However many ask in one turn of the event loop, one is drawn. */
  refresh(): void {
    this.stale = true;
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      this.proceed();
    });
  }

  paintNow(): void {
    this.stale = true;
    this.proceed();
  }

  exit(status = 0): void {
    this.depart(() => process.exit(status));
    // After a signal the link may be dead; after `q` it is only slow.
    setTimeout(() => process.exit(status), status === 0 ? 10_000 : 1000);
  }

  private depart(action: () => void): void {
    this.departure = action;
    this.proceed();
  }

  private proceed(): void {
    const {departure} = this;
    if (departure) {
      if (!this.link.settled) return;
      this.departure = undefined;
      departure();
    } else if (this.tenant && this.stale && !this.suspended && this.link.ready) {
      this.stale = false;
      const {frame, look, mouse} = this.tenant.draw(this.size);
      this.guard.setMouse(mouse);
      const bytes = this.differ.update(displayable(frame, look));
      if (bytes) this.link.send(bytes);
    }
  }

  private receive(tokens: Token[]): void {
    for (const token of tokens) {
      const name = token.type === 'key' ? token.name : undefined;
      if (token.type === 'receipt') this.link.receiveReceipt();
      else if (token.type === 'background') this.tenant?.setLightBackground(token.light);
      else if (name === 'ctrl+c') this.exit(128 + constants.signals.SIGINT);
      else if (this.departure) continue;
      else if (name === 'ctrl+z') this.suspend();
      else if (name === 'ctrl+l') this.repaint();
      else this.tenant?.receive(token);
    }
  }

  private repaint(): void {
    this.differ.forget();
    this.refresh();
  }

  private readonly suspend = (): void => {
    if (process.platform === 'win32' || this.departure) return;
    this.depart(() => {
      this.suspended = true;
      this.tenant?.setSuspended(true);
      this.guard.leave();
      process.off('SIGTSTP', this.suspend);
      // The whole group stops, as at a prompt, so that `npm start` does too. With no shell to return to, nothing does.
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', this.suspend);
      // Not at once: `kill %1` wakes us too, and its signal must be heard first.
      setTimeout(() => this.comeBack(), 20);
    });
  };

  private comeBack(): void {
    if (!isForeground()) {
      this.suspend();
      return;
    }
    this.suspended = false;
    this.guard.enter();
    this.tenant?.setSuspended(false);
    this.repaint();
    // The window may have been resized while another program had it.
    process.kill(process.pid, 'SIGWINCH');
  }
}
