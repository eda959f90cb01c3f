import {basename} from 'node:path';
import type {ReactNode} from 'react';
import type {Size} from '../../../core/grid.ts';
import {clamp} from '../../../core/lists.ts';
import {orProblem, Problem} from '../../../core/problem.ts';
import {counted} from '../../../core/words.ts';
import {today} from '../../../io/calendar.ts';
import {expandHome} from '../../../io/typed-path.ts';
import type {Message, Screen} from '../../../shell/screen.ts';
import type {Shell} from '../../../shell/shell.ts';
import {arrows, type Binding, choose, type Direction, offsets} from '../../../ui/bindings.ts';
import {type Board, usualTurnLimit} from '../board.ts';
import {type NumberedBoard, numberedBoards, readShelved} from '../files.ts';
import {fewestTurnsOn, sizeOf} from '../kind.ts';
import {pictureOf} from '../palette.ts';
import {dailyPuzzle, findPuzzle} from '../puzzles.ts';
import {challengeLimit, starRow, starsFor} from '../rating.ts';
import type {Sitting} from '../sitting.ts';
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
    private readonly sitting: Sitting,
  ) {
    sitting.visited = true;
  }

  get subtitle(): string {
    const {columns, rows} = layOutCards(this.shell.room);
    const count = this.cards().length;
    const place = count > columns * rows ? ` · ${this.selected + 1} of ${count}` : '';
    return `choose a board${place}${this.sitting.challenge ? ' · challenge' : ''}`;
  }

  get prompt(): Message {
    const {note, tone} = this.cards()[this.selected];
    return {text: note, tone};
  }

  shown(): void {
    const {shell, sitting} = this;
    const files = orProblem(() => numberedBoards(sitting.options.boards));
    if (files instanceof Problem) shell.say(files.message, 'bad');
    this.shelf = (files instanceof Problem ? [] : files).map(file => {
      const board = orProblem(() => readShelved(file.path).board);
      return {...file, board, best: board instanceof Problem ? undefined : shell.store.bests.get(fewestTurnsOn(board))};
    });
    const lastPlayed = this.shelf.findIndex(({number}) => String(number) === sitting.lastBoardName);
    this.select(this.firstVisit && lastPlayed >= 0 ? lastPlayed : this.selected);
    this.firstVisit = false;
    const boards = this.shelf.flatMap(({board}) => (board instanceof Problem ? [] : [board]));
    sitting.coach.study(boards, () => shell.refresh());
  }

  hidden(): void {
    this.sitting.coach.study([]);
  }

  paste(): void {
    this.askForBoard();
  }

  bindings(): Binding[] {
    const toggleChallenge = (): void => {
      this.sitting.challenge = !this.sitting.challenge;
      this.shell.say(
        this.sitting.challenge ? 'Challenge: only a little more than par is allowed.' : 'The usual turns are allowed.',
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
    const {shell, sitting} = this;
    const onSubmit = (text: string): string | undefined => {
      if (!text.trim()) return 'Type the path of a CSV file, or a code.';
      startGame(shell, sitting, () => findPuzzle(expandHome(text), sitting.options.boards));
      return undefined;
    };
    shell.ask({label: 'Path or code:', verb: 'open', longest: 1000, onSubmit});
  }

  private cards(): Card[] {
    const {shell, sitting} = this;
    return [
      ...this.shelf.map(shelved => this.cardFor(shelved)),
      {
        name: 'Daily',
        picture: calendarIcon,
        lines: [today(), ''],
        note: "Today's board, the same for everyone. Win it each day for a streak.",
        open: () => startGame(shell, sitting, () => dailyPuzzle(today())),
      },
      {
        name: 'Endless',
        picture: dieIcon,
        lines: ['any size', ''],
        note: 'A new board every time, from easy to hard.',
        open: () => shell.open(new EndlessScreen(shell, sitting)),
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
    const {shell, sitting} = this;
    const common = {name: `Board ${number}`, open: () => startGame(shell, sitting, () => readShelved(path))};
    if (board instanceof Problem) {
      return {...common, lines: ['unreadable', ''], tone: 'bad', note: board.message.replace(path, basename(path))};
    }
    const palette = orProblem(() => sitting.palette);
    const par = sitting.coach.par(board);
    const limit = sitting.challenge && par !== undefined ? challengeLimit(board, par) : usualTurnLimit(board);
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
