import type {ReactNode} from 'react';
import {present} from '../engine/history.ts';
import {clamp} from '../engine/lists.ts';
import type {Size} from '../graphics/grid.ts';
import {timeSince} from '../io/calendar.ts';
import {resumeSession} from '../storage/autosave.ts';
import {arrows, type Binding, choose, offsets} from '../ui/bindings.ts';
import {Line} from '../ui/line.tsx';
import {List} from '../ui/list.tsx';
import {type GameEntry, screensFor} from './game-entry.ts';
import type {Message, Screen} from './screen.ts';
import type {Shell} from './shell.ts';

type Unfinished = {readonly game: GameEntry; readonly path: string; readonly savedAt: number; readonly summary: string};

export class UnfinishedScreen implements Screen {
  readonly title = 'Unfinished games';
  readonly help = ['A game is kept, with its undo history, from its first move until it ends.'];
  private list: Unfinished[] = [];
  private selected = 0;

  constructor(
    private readonly shell: Shell,
    private readonly games: readonly GameEntry[],
  ) {}

  get prompt(): Message | undefined {
    const chosen = this.list[this.selected];
    return (
      chosen && {text: `Game ${this.selected + 1} of ${this.list.length}, last played ${timeSince(chosen.savedAt)}.`}
    );
  }

  shown(): void {
    const {saves} = this.shell.store;
    this.list = saves.list().flatMap(({game: name, path, savedAt}) => {
      const known = this.list.find(each => each.path === path && each.savedAt === savedAt);
      if (known) return [known];
      const game = this.games.find(({kind}) => kind.name === name);
      const saved = game && saves.read(game.kind, path);
      if (!game || !saved) return [];
      const summary = game.kind.describe(saved.game.setup, present(saved.game.history));
      return [{game, path: saved.file?.path ?? path, savedAt, summary}];
    });
    this.move(0);
  }

  bindings(): Binding[] {
    if (this.list.length === 0) return [choose('go on', () => this.shell.back())];
    const askToDelete = (): void => this.shell.confirm('Delete this game for good?', () => this.delete());
    return [
      arrows('move', direction => this.move(offsets[direction].down), '↑↓'),
      choose('play on', () => this.resume(this.selected)),
      {keys: ['x', 'delete'], label: 'delete', help: 'delete the game', run: askToDelete},
    ];
  }

  body(room: Size): ReactNode {
    if (this.list.length === 0) return <Line tone="muted">There are no unfinished games.</Line>;
    return (
      <List
        rows={this.list.map(({game, summary}) => ({label: game.title, detail: summary}))}
        selected={this.selected}
        labelWidth={17}
        width={Math.min(room.width - 2, 70)}
        mostRows={room.height - 2}
        onClick={index => this.resume(index)}
      />
    );
  }

  private move(steps: number): void {
    this.selected = clamp(this.selected + steps, 0, Math.max(0, this.list.length - 1));
  }

  private resume(index: number): void {
    const {shell} = this;
    const {game, path} = this.list[index];
    const saved = shell.store.saves.read(game.kind, path);
    if (saved) shell.replace(...screensFor(shell, game, resumeSession(shell.store, game.kind, saved)));
    else {
      this.shown();
      shell.say('Another copy of Parlour has taken that game; here is the list as it is now.', 'warning');
    }
  }

  private delete(): void {
    this.shell.store.saves.delete(this.list[this.selected].path);
    this.list.splice(this.selected, 1);
    this.move(0);
  }
}
