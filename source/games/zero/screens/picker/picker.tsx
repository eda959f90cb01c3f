import {basename} from 'node:path';
import {type ReactNode, useState} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import {orProblem, Problem} from '../../../../engine/problem.ts';
import {counted} from '../../../../engine/words.ts';
import {today} from '../../../../io/calendar.ts';
import {expandHome} from '../../../../io/typed-path.ts';
import {arrows, choose, type Direction, offsets} from '../../../../ui/bindings.ts';
import {useRoom} from '../../../../ui/context.ts';
import {useMessages} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {Page} from '../../../../ui/page.tsx';
import {useInputHandler, useKeys} from '../../../../ui/use-keys.ts';
import {useObservable, useReadWhenShown} from '../../../../ui/use-store.ts';
import {type NumberedBoard, numberedBoards, readShelved} from '../../files/find-files.ts';
import {dailyPuzzle, findPuzzle} from '../../files/puzzles.ts';
import {type Board, defaultTurnLimit} from '../../rules/board.ts';
import {fewestTurnsOn, sizeOf} from '../../rules/game-rules.ts';
import {type Palette, pictureOf} from '../../rules/palette.ts';
import {challengeLimit, starRow, starsFor} from '../../rules/rating.ts';
import type {Setup} from '../../rules/rules.ts';
import type {ZeroRun} from '../../run.ts';
import {gameTitle, rulesInBrief} from '../../wording.ts';
import {useMarkVisited, usePalette, useRun, useSolutions, useStartPuzzle} from '../hooks.ts';
import {type CardFace, Cards, layOutCards} from './cards.tsx';
import {Endless} from './endless.tsx';
import {calendarIcon, dieIcon, folderIcon} from './icons.ts';

type BoardFile = NumberedBoard & {readonly board: Board | Problem};
type Card = CardFace & {readonly note: string; open(): void};

function readBoardFiles(folder: string | undefined): BoardFile[] {
  const files = orProblem(() => numberedBoards(folder));
  return files instanceof Problem
    ? []
    : files.map(file => ({...file, board: orProblem(() => readShelved(file.path).board)}));
}

function faceOf({number, path, board}: BoardFile, palette: Palette | Problem, run: ZeroRun): Omit<Card, 'open'> {
  const name = `Board ${number}`;
  if (board instanceof Problem)
    return {name, lines: ['unreadable', ''], tone: 'bad', note: board.message.replace(path, basename(path))};
  const [par, best] = [run.solver.par(board), run.store.bests.get(fewestTurnsOn({board}))];
  const limit = run.challenge.get() && par !== undefined ? challengeLimit(board, par) : defaultTurnLimit(board);
  const stars = best === undefined || par === undefined ? '' : ` ${starRow(starsFor(board, best, par))}`;
  const outlook = par === undefined ? '' : par > limit ? `, but a win needs ${par}` : `; the shortest win takes ${par}`;
  return {
    name,
    picture: palette instanceof Problem ? undefined : pictureOf(board, palette, 1),
    lines: [`${sizeOf(board)} par ${par ?? '…'}`, best === undefined ? '' : `best ${best}${stars}`],
    note: palette instanceof Problem ? palette.message : `${name} allows ${counted(limit, 'turn')}${outlook}.`,
  };
}

export function Picker({onStart}: {onStart(setup: Setup): void}): ReactNode {
  const [run, palette, layout] = [useRun(), usePalette(), layOutCards(useRoom())];
  const {say, ask} = useMessages();
  const {open} = useNavigation();
  const startPuzzle = useStartPuzzle(onStart);
  const [challenge, setChallenge] = useObservable(run.challenge);
  const files = useReadWhenShown(() => readBoardFiles(run.options.boards));
  const indexOf = (name: string | undefined): number => files.findIndex(({number}) => String(number) === name);
  const [{selected, typedNumber}, setSelection] = useState({
    selected: Math.max(0, indexOf(run.lastBoardName)),
    typedNumber: '',
  });
  useSolutions(files.flatMap(({board}) => (board instanceof Problem ? [] : [board])));
  useMarkVisited();

  const askForBoard = (initial = ''): void => {
    const onSubmit = (text: string): string | undefined =>
      text.trim()
        ? void startPuzzle(() => findPuzzle(run.host, expandHome(text), run.options.boards))
        : 'Type the path of a CSV file, or a code.';
    ask({label: 'Path or code:', verb: 'open', longest: 1000, isPath: true, initial, onSubmit});
  };
  const cards: Card[] = [
    ...files.map(file => ({...faceOf(file, palette, run), open: () => startPuzzle(() => readShelved(file.path))})),
    {
      name: 'Daily',
      picture: calendarIcon,
      lines: [today(), ''],
      note: "Today's board, the same for everyone. Win it each day for a streak.",
      open: () => startPuzzle(() => dailyPuzzle(today())),
    },
    {
      name: 'Endless',
      picture: dieIcon,
      lines: ['any size', ''],
      note: 'A new board every time, from easy to hard.',
      open: () => open(<Endless onStart={onStart} />),
    },
    {
      name: 'Open',
      picture: folderIcon,
      lines: ['path, code', ''],
      note: "Your own CSV file, or the code of a friend's board.",
      open: () => askForBoard(),
    },
  ];

  const select = (index: number, typed = ''): void =>
    setSelection({selected: clamp(index, 0, cards.length - 1), typedNumber: typed});
  const move = (direction: Direction): void => {
    const target = selected + offsets[direction].across + offsets[direction].down * layout.columns;
    if (target >= 0) select(target);
  };
  /** A digit extends the number just typed, if there is such a board: 1 then 2 reaches board 12. */
  const jumpTo = (digit: string): void => {
    const number = indexOf(typedNumber + digit) >= 0 ? typedNumber + digit : digit;
    if (indexOf(number) < 0) say(`There is no board ${digit}.`, 'warning');
    select(indexOf(number) < 0 ? selected : indexOf(number), number);
  };
  const toggleChallenge = (): void => {
    setChallenge(!challenge);
    say(challenge ? 'The usual turns are allowed.' : 'Challenge: only a little more than par is allowed.');
  };
  useKeys([
    arrows('move', move),
    choose('play', cards[selected].open),
    {keys: ['c'], label: 'challenge', help: 'challenge: fewer turns', run: toggleChallenge},
    {keys: ['o'], label: 'open', help: 'open a path or a code', run: () => askForBoard()},
    {keys: [...'0123456789'], shownAs: '0-9', help: 'go to that board', run: jumpTo},
    {
      keys: ['end', 'home'],
      shownAs: 'End',
      help: 'last card; Home, the first',
      run: key => select(key === 'end' ? cards.length : 0),
    },
  ]);
  useInputHandler(event => {
    if (event.type !== 'paste') return undefined;
    askForBoard(event.text.trim());
    return 'consumed';
  });

  const place = cards.length > layout.columns * layout.rows ? ` · ${selected + 1} of ${cards.length}` : '';
  const activate = (index: number): void => {
    select(index);
    cards[index].open();
  };
  return (
    <Page
      title={gameTitle}
      subtitle={`choose a board${place}${challenge ? ' · challenge' : ''}`}
      help={rulesInBrief}
      status={{text: cards[selected].note, tone: cards[selected].tone}}
    >
      <Cards faces={cards} selected={selected} layout={layout} onClick={activate} />
    </Page>
  );
}
