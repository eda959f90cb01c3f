import type {Dialog} from '../engine/dialog.ts';
import type {GameRules} from '../engine/game.ts';
import type {PlayOptions} from '../host/options.ts';
import {complain} from '../host/output.ts';
import {Session} from '../storage/session.ts';
import {openStore, type Store} from '../storage/store.ts';
import {canFillScreen} from '../terminal/detect.ts';
import {converse} from './converse.ts';
import type {Opening} from './full-screen.ts';

/** What every play command starts with: the store, and the choice between the full screen and the dialog. */
export class Launch {
  readonly store: Store = openStore(warning => this.warn(warning));
  /** Under the full screen, warnings are kept to be printed on leaving, when they can be read whole. */
  readonly warnings: string[] = [];
  onWarning: (warning: string) => void = () => {};
  private readonly plain: boolean;

  constructor({plain}: PlayOptions) {
    this.plain = plain === true || !canFillScreen();
  }

  /** The latest unfinished game of this kind. If there is none, the player is told, and starts afresh. */
  resume<Setup, State, Move>(kind: GameRules<Setup, State, Move>): Session<Setup, State, Move> | undefined {
    const saved = this.store.saves.latest(kind);
    if (!saved) this.warnNothingToResume();
    return saved && Session.resume(this.store, kind, saved);
  }

  warnNothingToResume(): void {
    this.warn('There is no unfinished game to resume.');
  }

  /** Each way of playing loads only its own code, so the dialog never waits for React. */
  async start<Setup, State, Move>(
    talk: (dialog: Dialog) => Promise<void>,
    opening?: () => Promise<Opening<Setup, State, Move>>,
  ): Promise<void> {
    if (this.plain) await converse(talk);
    else (await import('./full-screen.ts')).fillScreen(this, await opening?.());
  }

  private warn(warning: string): void {
    if (this.plain) complain(warning);
    else this.warnings.push(warning);
    this.onWarning(warning);
  }
}
