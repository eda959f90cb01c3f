import {choice, type Field, FormScreen} from '../../../app/form.tsx';
import type {Shell} from '../../../app/shell.ts';
import {clamp, range} from '../../../engine/lists.ts';
import type {Grid, Size} from '../../../graphics/grid.ts';
import {expandHome} from '../../../io/typed-path.ts';
import {beginSession} from '../../../storage/autosave.ts';
import {type Choices, setupFor} from '../choices.ts';
import {editions, loadLayout} from '../load-layout.ts';
import {candyGame, fewestPlayers, gameTitle, rulesInBrief} from '../rules/game-rules.ts';
import {limits} from '../rules/limits.ts';
import {drawEmblem} from './emblem.ts';
import {PlayScreen} from './play.tsx';
import {ruleFields} from './rule-fields.ts';
import {SimulatorScreen} from './simulator.ts';

export class LobbyScreen extends FormScreen {
  readonly title = gameTitle;
  readonly subtitle = 'new game';
  readonly help = rulesInBrief;
  private readonly layouts: Set<string>;

  constructor(
    private readonly shell: Shell,
    private readonly choices: Choices,
  ) {
    super();
    this.layouts = new Set([...editions, choices.layout]);
  }

  protected override picture(room: Size): Grid | undefined {
    return room.height < 7 ? undefined : drawEmblem({width: 60, height: Math.min(room.height, 16)}, this.shell.theme);
  }

  protected fields(): Field[] {
    const {shell, choices} = this;
    const layouts = [...this.layouts];
    const start = (): void =>
      shell.attempt(
        () => beginSession(shell.store, candyGame, setupFor(choices)),
        race => shell.open(new PlayScreen(shell, race)),
      );
    return [
      {label: 'Start', note: 'Race to the castle.', run: start},
      {
        label: 'Simulate',
        note: 'Play thousands of games at once, and see how long they take.',
        run: () => shell.open(new SimulatorScreen(shell, choices, layouts)),
      },
      {
        label: 'People',
        note: 'Two to four play, people and computers together.',
        spaceAbove: true,
        ...this.seats('humans', 'computers'),
      },
      {
        label: 'Computers',
        note: 'Two to four play, people and computers together.',
        ...this.seats('computers', 'humans'),
      },
      ...ruleFields(choices, layouts),
      {label: 'Open a board', note: 'Play on a layout file of your own.', run: () => this.askForLayout()},
    ];
  }

  /** Changing one count moves the other, if it must, to keep the table between two and four. */
  private seats(kind: 'humans' | 'computers', other: 'humans' | 'computers'): ReturnType<typeof choice> {
    const {choices} = this;
    return choice(range(limits.players + 1), choices[kind], count => {
      Object.assign(choices, {[kind]: count});
      Object.assign(choices, {
        [other]: clamp(choices[other], Math.max(0, fewestPlayers - count), limits.players - count),
      });
    });
  }

  private askForLayout(): void {
    const onSubmit = (text: string): string | undefined => {
      const path = expandHome(text);
      if (!path) return 'Type the path of a layout file.';
      const adopt = (): void => {
        this.layouts.add(path);
        Object.assign(this.choices, {layout: path});
        this.selected = 0;
      };
      this.shell.attempt(() => loadLayout(path), adopt);
      return undefined;
    };
    this.shell.ask({label: 'Layout file:', verb: 'open', longest: 1000, onSubmit});
  }
}
