import {basename} from 'node:path';
import type {ReactNode} from 'react';
import type {Message, Screen} from '../../../app/screen.ts';
import type {Shell} from '../../../app/shell.ts';
import {clamp} from '../../../engine/lists.ts';
import {orProblem, Problem} from '../../../engine/problem.ts';
import {counted} from '../../../engine/words.ts';
import type {Size} from '../../../graphics/grid.ts';
import {today} from '../../../io/calendar.ts';
import {expandHome} from '../../../io/typed-path.ts';
import {arrows, type Binding, choose, type Direction, offsets} from '../../../ui/bindings.ts';
import {type NumberedBoard, numberedBoards, readShelved} from '../files/find-files.ts';
import {dailyPuzzle, findPuzzle} from '../files/puzzles.ts';
import {type Board, defaultTurnLimit} from '../rules/board.ts';
import {fewestTurnsOn, sizeOf} from '../rules/game-rules.ts';
import {pictureOf} from '../rules/palette.ts';
import {challengeLimit, starRow, starsFor} from '../rules/rating.ts';
import type {ZeroRun} from '../run.ts';
import {gameTitle, rulesInBrief} from '../wording.ts';
import {type CardFace, Cards, layOutCards} from './cards.tsx';
import {EndlessScreen} from './endless.ts';
import {calendarIcon, dieIcon, folderIcon} from './icons.ts';
import {startGame} from './start.ts';

type Shelved = NumberedBoard & {readonly board: Board | Problem; readonly best?: number};

type Card = CardFace & {readonly note: string; open(): void};

export class PickerScreen implements Screen {
  readonly title = gameTitle;
  readonly help = rulesInBrief;
  private shelf: Shelved[] = [];
  private selected = 0;
  private typedNumber = '';
  private firstVisit = true;

  constructor(
    private readonly shell: Shell,
    private readonly run: ZeroRun,
  ) {
    run.visited = true;
  }

  get subtitle(): string {
    const {columns, rows} = layOutCards(this.shell.room);
    const count = this.cards().length;
    const place = count > columns * rows ? ` · ${this.selected + 1} of ${count}` : '';
    return `choose a board${place}${this.run.challenge ? ' · challenge' : ''}`;
  }

  get prompt(): Message {
    const {note, tone} = this.cards()[this.selected];
    return {text: note, tone};
  }

  shown(): void {
    const {shell, run} = this;
    const files = orProblem(() => numberedBoards(run.options.boards));
    if (files instanceof Problem) shell.say(files.message, 'bad');
    this.shelf = (files instanceof Problem ? [] : files).map(file => {
      const board = orProblem(() => readShelved(file.path).board);
      return {
        ...file,
        board,
        best: board instanceof Problem ? undefined : shell.store.bests.get(fewestTurnsOn({board})),
      };
    });
    const lastPlayed = this.shelf.findIndex(({number}) => String(number) === run.lastBoardName);
    this.select(this.firstVisit && lastPlayed >= 0 ? lastPlayed : this.selected);
    this.firstVisit = false;
    const boards = this.shelf.flatMap(({board}) => (board instanceof Problem ? [] : [board]));
    run.solver.study(boards, () => shell.refresh());
  }

  hidden(): void {
    this.run.solver.study([]);
  }

  paste(): void {
    this.askForBoard();
  }

  bindings(): Binding[] {
    const toggleChallenge = (): void => {
      this.run.challenge = !this.run.challenge;
      this.shell.say(
        this.run.challenge ? 'Challenge: only a little more than par is allowed.' : 'The usual turns are allowed.',
      );
    };
    return [
      arrows('move', direction => this.move(direction)),
      choose('play', () => this.cards()[this.selected].open()),
      {keys: ['c'], label: 'challenge', help: 'challenge: fewer turns', run: toggleChallenge},
      {keys: ['o'], label: 'open', help: 'open a path or a code', run: () => this.askForBoard()},
      {keys: [...'0123456789'], shownAs: '0-9', help: 'go to that board', run: key => this.jumpTo(key)},
      {
        keys: ['end', 'home'],
        shownAs: 'End',
        help: 'last card; Home, the first',
        run: key => this.select(key === 'end' ? this.cards().length : 0),
      },
    ];
  }

  body(room: Size): ReactNode {
    const cards = this.cards();
    const open = (index: number): void => {
      this.select(index);
      cards[index].open();
    };
    return <Cards faces={cards} selected={this.selected} layout={layOutCards(room)} onClick={open} />;
  }

  private select(index: number): void {
    this.typedNumber = '';
    this.selected = clamp(index, 0, this.cards().length - 1);
  }

  private move(direction: Direction): void {
    const {across, down} = offsets[direction];
    const target = this.selected + across + down * layOutCards(this.shell.room).columns;
    if (target >= 0) this.select(target);
  }

  /** A digit extends the number just typed, if that leads anywhere: 1 then 2 reaches board 12. */
  private jumpTo(digit: string): void {
    const find = (text: string): number => this.shelf.findIndex(({number}) => String(number) === text);
    const extended = find(this.typedNumber + digit) >= 0 ? this.typedNumber + digit : digit;
    if (find(extended) >= 0) this.select(find(extended));
    else this.shell.say(`There is no board ${digit}.`, 'warning');
    this.typedNumber = extended;
  }

  private askForBoard(): void {
    const {shell, run} = this;
    const onSubmit = (text: string): string | undefined => {
      if (!text.trim()) return 'Type the path of a CSV file, or a code.';
      startGame(shell, run, () => findPuzzle(run.host, expandHome(text), run.options.boards));
      return undefined;
    };
    shell.ask({label: 'Path or code:', verb: 'open', longest: 1000, onSubmit});
  }

  private cards(): Card[] {
    const {shell, run} = this;
    return [
      ...this.shelf.map(shelved => this.cardFor(shelved)),
      {
        name: 'Daily',
        picture: calendarIcon,
        lines: [today(), ''],
        note: "Today's board, the same for everyone. Win it each day for a streak.",
        open: () => startGame(shell, run, () => dailyPuzzle(today())),
      },
      {
        name: 'Endless',
        picture: dieIcon,
        lines: ['any size', ''],
        note: 'A new board every time, from easy to hard.',
        open: () => shell.open(new EndlessScreen(shell, run)),
      },
      {
        name: 'Open',
        picture: folderIcon,
        lines: ['path, code', ''],
        note: "Your own CSV file, or the code of a friend's board.",
        open: () => this.askForBoard(),
      },
    ];
  }

  private cardFor({number, path, board, best}: Shelved): Card {
    const {shell, run} = this;
    const common = {name: `Board ${number}`, open: () => startGame(shell, run, () => readShelved(path))};
    if (board instanceof Problem) {
      return {...common, lines: ['unreadable', ''], tone: 'bad', note: board.message.replace(path, basename(path))};
    }
    const palette = orProblem(() => run.palette);
    const par = run.solver.par(board);
    const limit = run.challenge && par !== undefined ? challengeLimit(board, par) : defaultTurnLimit(board);
    const stars = best === undefined || par === undefined ? '' : ` ${starRow(starsFor(board, best, par))}`;
    const outlook =
      par === undefined ? '' : par > limit ? `, but a win needs ${par}` : `; the shortest win takes ${par}`;
    return {
      ...common,
      picture: palette instanceof Problem ? undefined : pictureOf(board, palette, 1),
      lines: [`${sizeOf(board)} par ${par ?? '…'}`, best === undefined ? '' : `best ${best}${stars}`],
      note:
        palette instanceof Problem ? palette.message : `Board ${number} allows ${counted(limit, 'turn')}${outlook}.`,
    };
  }
}
