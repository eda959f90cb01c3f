import type {Dialog} from '../core/dialog.ts';
import type {Kind} from '../core/game.ts';
import {readLines} from '../io/lines.ts';
import {Session} from '../io/store/session.ts';
import {openStore, type Store} from '../io/store/store.ts';
import {canFillScreen} from '../terminal/detect.ts';
import type {PlayOptions} from './options.ts';
import {complain, print} from './output.ts';

/** What every play command starts with: the store, and the choice between the full screen and the dialog. */
export class Launch {
  readonly plain: boolean;
  readonly store: Store = openStore(warning => this.warn(warning));
  /** Under the full screen, warnings are kept to be printed on leaving, when they can be read whole. */
  readonly warnings: string[] = [];
  onWarning: (warning: string) => void = () => {};

  constructor({plain}: PlayOptions) {
    this.plain = plain === true || !canFillScreen();
  }

  /** The latest unfinished game of this kind. If there is none, the player is told, and starts afresh. */
  resume<Setup, State, Move>(kind: Kind<Setup, State, Move>): Session<Setup, State, Move> | undefined {
    const saved = this.store.saves.latest(kind);
    if (!saved) this.warn('There is no unfinished game to resume.');
    return saved && Session.resume(this.store, kind, saved);
  }

  async converse(talk: (dialog: Dialog) => Promise<void>): Promise<void> {
    const answers = readLines(process.stdin);
    await talk({
      say: print,
      async ask(question) {
        // A terminal echoes the answer and its line end; a pipe does not.
        process.stdout.write(`${question}${process.stdin.isTTY ? ' ' : '\n'}`);
        const {done, value} = await answers.next();
        if (done && process.stdin.isTTY) print('');
        return done ? undefined : value.trim();
      },
    });
    await answers.return(undefined);
  }

  private warn(warning: string): void {
    if (this.plain) complain(warning);
    else this.warnings.push(warning);
    this.onWarning(warning);
  }
}
