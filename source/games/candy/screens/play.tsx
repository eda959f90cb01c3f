import type {ReactNode} from 'react';
import {finished, type Progress} from '../../../app/animator.ts';
import {GameScreen} from '../../../app/game-screen.ts';
import type {Message} from '../../../app/screen.ts';
import type {Shell} from '../../../app/shell.ts';
import {clamp} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import {beginSession} from '../../../storage/autosave.ts';
import type {Binding} from '../../../ui/bindings.ts';
import {Surface} from '../../../ui/surface.tsx';
import {drawBoard, legend, pawnName} from '../art/board.ts';
import {describeGame} from '../names.ts';
import {narrate} from '../narration.ts';
import {winChances} from '../odds/win-chances.ts';
import {gameTitle, rulesInBrief} from '../rules/game-rules.ts';
import type {Move, Setup, State} from '../rules/rules.ts';
import {type CandySession, draw, nextSetup, outcomeOf, whoseTurn} from '../session.ts';
import {type Moment, Playback} from './playback.ts';
import {Strip} from './strip.tsx';

/** How long a turn stays on show when computers play alone and nothing moves. */
const stillPause = 700;
/** What the longest edition needs if it is not to scroll. */
const boardRows = 17;

export class PlayScreen extends GameScreen<Setup, State, Move> {
  readonly title = gameTitle;
  readonly subtitle: string;
  readonly music = 'optional';
  readonly needs = {width: 72, height: 20};
  readonly help = [
    ...rulesInBrief,
    legend.map(({symbol, meaning}) => `${symbol} ${meaning}`).join('  '),
    'The chances of winning are exact for cards drawn with replacement.',
  ];
  private readonly chancesIn: (state: State) => number[];
  private playback: Playback | undefined;
  private progress: Progress = finished;
  private nextDraw: NodeJS.Timeout | undefined;

  constructor(shell: Shell, session: CandySession) {
    super(shell, session);
    const {setup} = session;
    this.chancesIn = winChances(setup);
    this.subtitle = `${describeGame(setup.layout, setup)} · seed ${setup.seed}`;
  }

  get prompt(): Message {
    const {setup, state, over} = this.session;
    const {moment} = this;
    if (moment) return {text: narrate(setup, moment.turn)};
    if (over) return {text: `${outcomeOf(state)} ★ Press n for another game.`, tone: 'good'};
    if (setup.humans === 0) return {text: 'The computers are playing; Space hurries them along.'};
    return {
      text: `${whoseTurn(state)}: press Space to draw a card. Your pawn is ${pawnName(state.player, this.shell.theme)}.`,
      tone: 'accent',
    };
  }

  shown(): void {
    this.letComputersPlay(stillPause);
  }

  hidden(): void {
    clearTimeout(this.nextDraw);
  }

  bindings(): Binding[] {
    const {shell, session} = this;
    return [
      {
        keys: [' ', 'enter'],
        label: session.over ? undefined : 'draw',
        help: 'draw a card; also Enter',
        run: () => this.draw(),
      },
      this.newGameBinding(),
      ...this.historyBindings(),
      {
        keys: ['t'],
        help: 'hint',
        run: () => shell.say('There is nothing to decide in Candy Land: the cards do it all.'),
      },
    ];
  }

  body(room: Size): ReactNode {
    const {setup, state} = this.session;
    const {moment} = this;
    const strip = {
      width: room.width,
      height: room.height >= 32 ? 7 : clamp(room.height - boardRows, Math.max(3, state.squares.length), 4),
    };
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

  protected travelled(): void {
    this.letComputersPlay(2 * stillPause);
  }

  protected newGame(): void {
    this.shell.replace(
      new PlayScreen(this.shell, beginSession(this.shell.store, this.session.rules, nextSetup(this.session.setup))),
    );
  }

  private get moment(): Moment | undefined {
    const progress = this.progress();
    return progress < 1 ? this.playback?.at(progress) : undefined;
  }

  private draw(): void {
    const {shell, session} = this;
    if (session.over) return;
    const before = session.state;
    this.playback = new Playback(before, draw(session));
    this.progress = shell.animate(this.playback.milliseconds);
    this.letComputersPlay(shell.theme.animation ? this.playback.milliseconds : stillPause);
    shell.refresh();
  }

  private letComputersPlay(delay: number): void {
    clearTimeout(this.nextDraw);
    if (this.session.setup.humans === 0 && !this.session.over) this.nextDraw = setTimeout(() => this.draw(), delay);
  }
}
