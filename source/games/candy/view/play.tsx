import type {ReactNode} from 'react';
import type {Size} from '../../../core/grid.ts';
import {finished, type Progress} from '../../../shell/animator.ts';
import {historyBindings, type Travel, travelNotes} from '../../../shell/history-keys.ts';
import type {Message, Screen} from '../../../shell/screen.ts';
import type {Shell} from '../../../shell/shell.ts';
import type {Binding} from '../../../ui/bindings.ts';
import {Surface} from '../../../ui/surface.tsx';
import {drawBoard, legend, pawnMark} from '../art/board.ts';
import {gameTitle, rulesInBrief} from '../kind.ts';
import {describeGame} from '../names.ts';
import {narrate} from '../narration.ts';
import {winChances} from '../odds/win-chances.ts';
import {draw, nextRace, outcomeOf, type Race, whoseTurn} from '../race.ts';
import type {State} from '../rules.ts';
import {type Moment, Playback} from './playback.ts';
import {Strip} from './strip.tsx';

/** How long a turn stays on show when computers play alone and nothing moves. */
const stillPause = 700;

export class PlayScreen implements Screen {
  readonly title = gameTitle;
  readonly subtitle: string;
  readonly music = 'optional';
  readonly needs = {width: 72, height: 20};
  readonly help = [
    ...rulesInBrief,
    legend.map(({symbol, meaning}) => `${symbol} ${meaning}`).join('  '),
    'The chances of winning are exact for cards drawn with replacement.',
  ];
  private readonly shell: Shell;
  private readonly race: Race;
  private readonly chancesIn: (state: State) => number[];
  private playback: Playback | undefined;
  private progress: Progress = finished;
  private nextDraw: NodeJS.Timeout | undefined;

  constructor(shell: Shell, race: Race) {
    const {setup} = race;
    this.shell = shell;
    this.race = race;
    this.chancesIn = winChances(setup);
    this.subtitle = `${describeGame(setup.layout, setup)} · seed ${setup.seed}`;
  }

  get unsaved(): boolean {
    return this.race.unsaved;
  }

  get prompt(): Message {
    const {setup, state, over} = this.race;
    const {moment} = this;
    if (moment) return {text: narrate(setup, moment.turn)};
    if (over) return {text: `${outcomeOf(state)} ★ Press n for another game.`, tone: 'good'};
    if (setup.humans === 0) return {text: 'The computers are playing; Space hurries them along.'};
    return {
      text: `${whoseTurn(state)}: press Space to draw a card. Your pawn is ${pawnMark(state.player)}.`,
      tone: 'accent',
    };
  }

  shown(): void {
    this.race.finish();
    this.letComputersPlay(stillPause);
  }

  hidden(): void {
    clearTimeout(this.nextDraw);
  }

  bindings(): Binding[] {
    const {shell, race} = this;
    const anotherGame = (): void => shell.replace(new PlayScreen(shell, nextRace(shell.store, race)));
    return [
      {
        keys: [' ', 'enter'],
        label: race.over ? undefined : 'draw',
        help: 'draw a card; also Enter',
        run: () => this.draw(),
      },
      {keys: ['n'], label: 'new game', help: 'new game; this one is kept', run: anotherGame},
      ...historyBindings(action => this.travel(action)),
      {
        keys: ['t'],
        help: 'hint',
        run: () => shell.say('There is nothing to decide in Candy Land: the cards do it all.'),
      },
    ];
  }

  body(room: Size): ReactNode {
    const {setup, state} = this.race;
    const {moment} = this;
    const strip = {width: room.width, height: room.height >= 32 ? 7 : 4};
    const pawns = (moment?.places ?? state.squares).map((at, seat) => ({seat, at}));
    const player = moment?.turn.player ?? state.winner ?? state.player;
    const board = drawBoard(
      setup.layout,
      pawns,
      {...room, height: room.height - strip.height},
      this.shell.theme,
      pawns[player].at,
    );
    return (
      <>
        <Surface grid={board} onClick={() => this.draw()} />
        <Strip
          setup={setup}
          turn={moment?.turn ?? state.lastTurn}
          player={player}
          chances={this.chancesIn(moment && this.playback ? this.playback.before : state)}
          size={strip}
          onDraw={() => this.draw()}
        />
      </>
    );
  }

  private get moment(): Moment | undefined {
    const progress = this.progress();
    return progress < 1 ? this.playback?.at(progress) : undefined;
  }

  private draw(): void {
    const {shell, race} = this;
    if (race.over) return;
    const before = race.state;
    this.playback = new Playback(before, draw(race));
    this.progress = shell.animate(this.playback.milliseconds);
    this.letComputersPlay(shell.theme.animation ? this.playback.milliseconds : stillPause);
    shell.refresh();
  }

  private letComputersPlay(delay: number): void {
    clearTimeout(this.nextDraw);
    if (this.race.setup.humans === 0 && !this.race.over) this.nextDraw = setTimeout(() => this.draw(), delay);
  }

  private travel(action: Travel): void {
    if (!this.shell.check(this.race.perform(action))) return;
    this.race.finish();
    if (!this.race.over) this.shell.say(travelNotes[action]);
    this.letComputersPlay(2 * stillPause);
  }
}
