import type {ReactNode} from 'react';
import {finished, type Progress} from '../../../app/animator.ts';
import {GameScreen} from '../../../app/game-screen.ts';
import type {Message} from '../../../app/screen.ts';
import type {Shell} from '../../../app/shell.ts';
import {clamp} from '../../../engine/lists.ts';
import {capitalised} from '../../../engine/words.ts';
import type {Size} from '../../../graphics/grid.ts';
import {arrows, type Binding, type Direction, offsets} from '../../../ui/bindings.ts';
import {type Board, type Cell, changed, columnSums, largestValue, rowSums, score} from '../rules/board.ts';
import {type Move, parseTyped, type Setup, type State, valueRule} from '../rules/rules.ts';
import type {ZeroRun, ZeroSession} from '../run.ts';
import {canBeWon, gameTitle, rulesInBrief} from '../wording.ts';
import {type BoardScene, isLit} from './draw-board.ts';
import {Hint} from './hint.ts';
import {PlayPanel} from './play-panel.tsx';
import {ResultScreen} from './result.tsx';
import {Table, tableNeeds} from './table.tsx';

const valueKeys = [...'0123456789-+'];
const howToPlay = 'Make every row and column sum to zero: move to a cell and type its new value.';
const spreadingTime = 220;

export class PlayScreen extends GameScreen<Setup, State, Move> {
  readonly title = gameTitle;
  readonly help = rulesInBrief;
  readonly music = 'optional';
  readonly needs: Size;
  private cursor: Cell = {row: 0, column: 0};
  private hint = new Hint();
  private spreading: {before: Board; from: Cell; progress: Progress};

  constructor(
    shell: Shell,
    private readonly run: ZeroRun,
    session: ZeroSession,
  ) {
    super(shell, session);
    this.needs = tableNeeds(session.setup.board);
    this.spreading = {before: session.state.board, from: this.cursor, progress: finished};
  }

  get subtitle(): string {
    return this.run.heading(this.session);
  }

  get prompt(): Message {
    const {state} = this.session;
    return this.hint.message(state, this.run.solver.about(state.board)) ?? {text: howToPlay, tone: 'muted'};
  }

  shown(): void {
    this.moveOn();
  }

  hidden(): void {
    this.run.solver.study([]);
  }

  paste(text: string): void {
    if (/^[-+]?\d$/.test(text)) this.openEntry();
  }

  bindings(): Binding[] {
    const askToStop = (): void =>
      this.shell.confirm(`Stop now, and score ${score(this.session.state.board)}?`, () => this.play('stop'));
    return [
      arrows('move', direction => this.moveCursor(direction)),
      {
        keys: [...valueKeys, 'enter', ' '],
        shownAs: '0-9 -',
        label: 'value',
        help: 'type a value; Enter plays it',
        run: () => this.openEntry(),
      },
      {keys: ['t'], label: 'hint', help: 'hint: a cell, then its value', run: () => this.askForHint()},
      ...this.historyBindings(),
      {keys: ['s'], label: 'stop', help: 'stop and score', run: askToStop},
      this.newGameBinding(),
    ];
  }

  body(room: Size): ReactNode {
    const {setup, state} = this.session;
    const {solver} = this.run;
    const scene = this.scene();
    const facts = {
      turnsLeft: state.turnsLeft,
      par: solver.par(setup.board),
      winnable: canBeWon(state, solver.about(state.board)),
    };
    const point = (cell: Cell): void => {
      this.cursor = cell;
    };
    return (
      <Table
        scene={scene}
        room={room}
        onCell={point}
        panel={panelRoom => <PlayPanel board={scene.board} palette={setup.palette} room={panelRoom} {...facts} />}
      />
    );
  }

  protected travelled(): void {
    this.hint = new Hint();
    this.moveOn();
  }

  protected newGame(): void {
    this.shell.back();
  }

  private scene(): BoardScene {
    const {cursor, session} = this;
    const {before, from, progress} = this.spreading;
    const typed = this.shell.entry?.text;
    const value = parseTyped(typed ?? '');
    const previewing = value !== undefined && Math.abs(value) <= largestValue;
    const reach = progress() * before.length;
    return {
      board: previewing ? changed(session.state.board, {...cursor, value}) : session.state.board,
      palette: session.setup.palette,
      cursor,
      typed,
      hinted: this.hint.change?.row === cursor.row && this.hint.change.column === cursor.column,
      stillDark: cell =>
        Math.max(Math.abs(cell.row - from.row), Math.abs(cell.column - from.column)) > reach && !isLit(before, cell),
    };
  }

  private moveCursor(direction: Direction): void {
    const last = this.session.state.board.length - 1;
    const {across, down} = offsets[direction];
    const {row, column} = this.cursor;
    this.cursor = {row: clamp(row + down, 0, last), column: clamp(column + across, 0, last)};
    if (this.cursor.row === row && this.cursor.column === column)
      this.shell.say('That is the edge of the board.', 'muted');
  }

  private openEntry(): void {
    const {row, column} = this.cursor;
    const onSubmit = (text: string): string | undefined => {
      const value = parseTyped(text);
      if (value === undefined || Math.abs(value) > largestValue) return valueRule;
      this.play({row, column, value});
      return undefined;
    };
    this.shell.ask({label: `Row ${row}, column ${column}:`, verb: 'play', alphabet: /[-+\d]/, longest: 3, onSubmit});
  }

  private play(move: Move): void {
    const {shell, session} = this;
    const before = session.state.board;
    if (!shell.check(this.run.play(session, move))) return;
    this.hint = new Hint();
    const {board} = session.state;
    const zeroed = [
      ...(rowSums(board)[this.cursor.row] === 0 ? [`row ${this.cursor.row}`] : []),
      ...(columnSums(board)[this.cursor.column] === 0 ? [`column ${this.cursor.column}`] : []),
    ];
    if (session.over) {
      // A large board's images take a moment, so the last move is shown first.
      shell.say('Saving the images…');
      shell.host.paintNow();
      shell.message = undefined;
    } else if (zeroed.length > 0) {
      shell.say(`${capitalised(zeroed.join(' and '))} ${zeroed.length > 1 ? 'sum' : 'sums'} to zero.`, 'good');
      this.spreading = {before, from: this.cursor, progress: shell.animate(spreadingTime)};
    }
    this.moveOn();
  }

  /** After any change: on to the result, or set the solver to work. */
  private moveOn(): void {
    const {shell, run, session} = this;
    const playAgain = (): void => shell.replace(new PlayScreen(shell, run, run.begin(session.setup)));
    if (session.over) shell.replace(new ResultScreen(shell, run, session, playAgain));
    else run.solver.study([session.state.board, session.setup.board], () => this.hearFromSolver());
  }

  private askForHint(): void {
    this.hint.ask(() => this.hearFromSolver());
    this.hearFromSolver();
  }

  private hearFromSolver(): void {
    const {shell, session} = this;
    if (shell.top !== this) return;
    shell.refresh();
    const change = this.hint.learn(session.state, this.run.solver.about(session.state.board));
    if (!change) return;
    session.perform('assist');
    // A late answer must not move the cursor from under a value being typed.
    if (!shell.entry) this.cursor = {row: change.row, column: change.column};
  }
}
