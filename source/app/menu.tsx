import {Box} from 'ink';
import type {ReactNode} from 'react';
import {cycle, range} from '../engine/lists.ts';
import type {Size} from '../graphics/grid.ts';
import {arrows, type Binding, choose, offsets} from '../ui/bindings.ts';
import {List, type ListRow} from '../ui/list.tsx';
import {Surface} from '../ui/surface.tsx';
import {banner} from './banner.ts';
import type {GameEntry} from './game-entry.ts';
import {RecordsScreen} from './records.tsx';
import type {Message, Screen} from './screen.ts';
import {SettingsScreen} from './settings.ts';
import type {Shell} from './shell.ts';
import type {GameRecords} from './stats.ts';
import {UnfinishedScreen} from './unfinished.tsx';

type Item = ListRow & {readonly note: string; open(): Screen | Promise<Screen>};

const listWidth = 26;

export class MenuScreen implements Screen {
  readonly title = 'Parlour';
  readonly subtitle = 'three games for the terminal';
  readonly help = ['Choose a game. Every move is saved, so you can leave at any time.'];
  private selected = 0;
  /** The picture stays on the last game passed over. */
  private pictured = 0;
  private unfinished = 0;

  constructor(
    private readonly shell: Shell,
    private readonly games: readonly GameEntry[],
    private readonly readRecords: () => Promise<GameRecords[]>,
  ) {}

  get prompt(): Message {
    return {text: this.items()[this.selected].note};
  }

  shown(): void {
    this.unfinished = this.shell.store.saves.list().length;
  }

  bindings(): Binding[] {
    const count = this.items().length;
    return [
      arrows('move', direction => this.select(cycle(range(count), this.selected, offsets[direction].down)), '↑↓'),
      choose('choose', () => this.open(this.selected)),
    ];
  }

  body(room: Size): ReactNode {
    const {theme} = this.shell;
    const name = banner(theme);
    const stage = {width: room.height > 30 ? 56 : 34, height: Math.min(20, room.height - name.height - 4)};
    const emblem = this.games[this.pictured].emblem(stage, theme);
    return (
      <>
        <Surface grid={name} />
        <Box marginTop={2} height={stage.height} alignItems="center" columnGap={2}>
          <List
            rows={this.items()}
            selected={this.selected}
            labelWidth={17}
            width={listWidth}
            onClick={index => this.open(index)}
          />
          <Box width={stage.width} justifyContent="center">
            <Surface grid={emblem} onClick={() => this.open(this.pictured)} />
          </Box>
        </Box>
      </>
    );
  }

  private select(index: number): void {
    this.selected = index;
    if (index < this.games.length) this.pictured = index;
  }

  private open(index: number): void {
    this.select(index);
    this.shell.attempt(this.items()[index].open, screen => this.shell.open(screen));
  }

  private items(): Item[] {
    const {shell, games} = this;
    return [
      ...games.map(game => ({label: game.title, note: game.blurb, open: () => game.lobby(shell)})),
      {
        label: 'Unfinished games',
        detail: this.unfinished > 0 ? `(${this.unfinished})` : undefined,
        note: 'Go on from where you left off.',
        spaceAbove: true,
        open: () => new UnfinishedScreen(shell, games),
      },
      {
        label: 'Records',
        note: 'Games, wins, bests and streaks.',
        open: async () => new RecordsScreen(shell, await this.readRecords()),
      },
      {label: 'Settings', note: 'Colours, animation, mouse and music.', open: () => new SettingsScreen(shell)},
    ];
  }
}
