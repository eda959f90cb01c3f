import {Problem} from '../engine/problem.ts';
import type {Size} from '../graphics/grid.ts';
import {makeTheme, type Theme, type Tone} from '../graphics/theme.ts';
import type {Host as PlayerHost} from '../host/host.ts';
import {chooseLook} from '../host/look.ts';
import type {Store} from '../storage/store.ts';
import {Entry, type EntryRequest} from '../ui/entry.tsx';
import {Animator, finished, type Progress} from './animator.ts';
import {NoticeScreen} from './notice.tsx';
import {type Message, roomIn, type Screen} from './screen.ts';

/** What the shell needs of whatever it runs in. */
export type Host = {
  readonly env: NodeJS.ProcessEnv;
  readonly size: Size;
  refresh(): void;
  paintNow(): void;
  exit(): void;
};

export type Question = {readonly text: string; onYes(): void};

/** The stack of screens, the message row, and the services that every screen uses. */
export class Shell {
  readonly screens: Screen[] = [];
  readonly animator = new Animator(() => this.refresh());
  /** These four share the message row. A warning outranks a message, and both last until the next key. */
  message: Message | undefined;
  warning: string | undefined;
  entry: Entry | undefined;
  question: Question | undefined;
  /** Set while a screen cannot go on without a worker's answer. Keys wait their turn meanwhile. */
  waiting: {readonly text: string; readonly done: Promise<void>} | undefined;
  /** What the terminal says of its background, if it does. */
  reportedLight: boolean | undefined;
  private inView: Screen | undefined;
  private covered = false;
  private knownTheme: {key: string; theme: Theme} | undefined;

  constructor(
    readonly store: Store,
    readonly host: Host,
  ) {}

  get top(): Screen {
    return this.screens[this.screens.length - 1];
  }

  get room(): Size {
    return roomIn(this.host.size);
  }

  /** The same object until the look changes, so drawings can be cached by it. */
  get theme(): Theme {
    const look = chooseLook({env: this.host.env, store: this.store} as PlayerHost, this.reportedLight);
    const key = JSON.stringify(look);
    if (this.knownTheme?.key !== key) this.knownTheme = {key, theme: makeTheme(look)};
    return this.knownTheme.theme;
  }

  refresh(): void {
    this.host.refresh();
  }

  open(...screens: Screen[]): void {
    this.screens.push(...screens);
    this.settleView();
  }

  replace(...screens: Screen[]): void {
    this.screens.pop();
    this.open(...screens);
  }

  back(): void {
    if (this.screens.length > 1) this.replace();
    else this.say('This is the first screen; q leaves Parlour.');
  }

  /** While the window is too small, no screen is in view, so none plays on by itself. */
  setCovered(covered: boolean): void {
    if (covered === this.covered) return;
    this.covered = covered;
    this.settleView();
  }

  say(text: string | undefined, tone: Tone = 'plain'): void {
    if (text) this.message = {text, tone};
    this.refresh();
  }

  /** Says why a key could not act, if it could not, and returns whether it did. */
  check(refusal: string | undefined): boolean {
    this.say(refusal, 'warning');
    return refusal === undefined;
  }

  ask(request: EntryRequest): void {
    this.entry = new Entry(request);
  }

  confirm(text: string, onYes: () => void): void {
    this.question = {text, onYes};
  }

  animate(milliseconds: number): Progress {
    return this.theme.animation ? this.animator.start(milliseconds) : finished;
  }

  /** Runs a step that may meet a bad file or need a worker. A Problem is explained on a screen of its own. */
  attempt<Result>(step: () => Result | Promise<Result>, onDone: (result: Result) => void, doing = 'One moment…'): void {
    const explain = (error: unknown): void => {
      if (!(error instanceof Problem)) throw error;
      this.open(new NoticeScreen(this, error));
    };
    try {
      const result = step();
      if (!(result instanceof Promise)) {
        onDone(result);
        return;
      }
      const stopWaiting = (): void => {
        this.waiting = undefined;
      };
      this.waiting = {text: doing, done: result.finally(stopWaiting).then(onDone).catch(explain)};
    } catch (error) {
      explain(error);
    }
  }

  private settleView(): void {
    const [before, after] = [this.inView, this.covered ? undefined : this.top];
    this.inView = after;
    if (before !== after) {
      this.animator.skip();
      before?.hidden?.();
      after?.shown?.();
    }
    this.refresh();
  }
}
