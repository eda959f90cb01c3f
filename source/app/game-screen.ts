import type {ReactNode} from 'react';
import {historyNotes} from '../engine/dialog.ts';
import {movesDone} from '../engine/history.ts';
import type {Session} from '../engine/session.ts';
import {counted} from '../engine/words.ts';
import type {Size} from '../graphics/grid.ts';
import {saveStatus} from '../storage/autosave.ts';
import type {Binding} from '../ui/bindings.ts';
import type {Screen} from './screen.ts';
import type {Shell} from './shell.ts';

/** The first move after a restart ends the chance to redo, so a stray `r` must not cost a long game. */
const movesWorthAsking = 50;

/** A screen with a game in play. Undo, redo, restart and a new game are on the same keys in all of them. */
export abstract class GameScreen<Setup, State, Move> implements Screen {
  abstract readonly title: string;

  constructor(
    protected readonly shell: Shell,
    protected readonly session: Session<Setup, State, Move>,
  ) {}

  abstract bindings(): Binding[];

  abstract body(room: Size): ReactNode;

  /** Called when undo, redo or restart has changed the state. */
  protected abstract travelled(): void;

  protected abstract newGame(): void;

  get unsaved(): boolean {
    return saveStatus(this.session).unsaved;
  }

  protected historyBindings(): Binding[] {
    return [
      {keys: ['z', 'backspace'], label: 'undo', help: 'undo; also Backspace', run: () => this.travel('undo')},
      {keys: ['y'], help: 'redo', run: () => this.travel('redo')},
      {keys: ['r'], help: 'restart; y brings moves back', run: () => this.restart()},
    ];
  }

  protected newGameBinding(): Binding {
    return {keys: ['n'], label: 'new game', help: 'new game; this one is kept', run: () => this.newGame()};
  }

  private restart(): void {
    const moves = movesDone(this.session.game.history).length;
    if (moves < movesWorthAsking) this.travel('restart');
    else this.shell.confirm(`Take back all ${counted(moves, 'move')}?`, () => this.travel('restart'));
  }

  private travel(action: keyof typeof historyNotes): void {
    if (!this.shell.check(this.session.perform(action))) return;
    if (!this.session.over) this.shell.say(historyNotes[action]);
    this.travelled();
  }
}
