import {type ReactNode, useState} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import {arrows, choose, type Direction, offsets} from '../../../../ui/bindings.ts';
import {useRoom} from '../../../../ui/context.ts';
import {type Message, useMessages} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {Page} from '../../../../ui/page.tsx';
import {useInputHandler, useKeys} from '../../../../ui/use-keys.ts';
import {useObservable, useReadWhenShown, useSetting} from '../../../../ui/use-store.ts';
import {readListedPuzzle} from '../../files/find-files.ts';
import {chapters} from '../../levels/levels.ts';
import {lessonsOpened} from '../../progress/levels-won.ts';
import {unfinishedGames} from '../../progress/unfinished.ts';
import {zeroGame} from '../../rules/game-rules.ts';
import {classic} from '../../rules/variants.ts';
import {gameTitle} from '../../wording.ts';
import {useMarkVisited, usePalette, usePlayerGames, useSolutions} from '../hooks.ts';
import {ChapterLesson, usePlay} from '../play/play.tsx';
import {boardCard, listBoardFiles, puzzleIn} from './board-cards.ts';
import {type Card, Cards, cardsInView, layOutCards} from './cards.tsx';
import {More} from './more.tsx';
import {useModeCards} from './use-mode-cards.tsx';
import {useOpenBoard} from './use-open-board.ts';

const lessonOffer: Message = {text: 'New here? Press t to learn the game in a minute.', tone: 'accent'};

/** The ways to play, and then the numbered boards. Only the boards in view are read and solved. */
export function Picker(): ReactNode {
  const [games, palette, layout] = [usePlayerGames(), usePalette(), layOutCards(useRoom())];
  const {say} = useMessages();
  const {open} = useNavigation();
  const [play, askForBoard] = [usePlay(), useOpenBoard()];
  const [challenge, setChallenge] = useObservable(games.challenge);
  const [lessons] = useSetting(lessonsOpened);
  const {files, saves, results} = useReadWhenShown(() => ({
    files: listBoardFiles(games),
    saves: unfinishedGames(games.host.store),
    results: games.host.store.results.all().filter(result => result.game === zeroGame.name),
  }));
  useMarkVisited();

  const modes = useModeCards(results, saves, () => open(<More />));
  const count = modes.length + files.length;
  const indexOfBoard = (name: string | undefined): number | undefined => {
    const found = files.findIndex(({number}) => String(number) === name);
    return found < 0 ? undefined : modes.length + found;
  };
  const [selection, setSelection] = useState<{index: number; digits?: string; moved?: boolean}>(() => ({
    index: indexOfBoard(games.lastBoardName) ?? (files.length > 0 && !games.lastBoardName ? modes.length : 0),
  }));
  const selected = Math.min(selection.index, count - 1);
  const inView = cardsInView(layout, selected, count);
  useSolutions(inView.flatMap(index => puzzleIn(files[index - modes.length]) ?? []));
  const cards = inView.map((index): Card => {
    const file = files[index - modes.length];
    return file
      ? {...boardCard(file, palette, saves, games), open: () => play(() => readListedPuzzle(file.path))}
      : modes[index];
  });
  const card = cards[selected - inView[0]];

  const select = (index: number, digits?: string): void =>
    setSelection({index: clamp(index, 0, count - 1), digits, moved: true});
  const move = (direction: Direction): void => {
    const target = selected + offsets[direction].across + offsets[direction].down * layout.columns;
    if (target >= 0) select(target);
  };
  /** A digit extends the number just typed, if there is such a board: 1 then 2 reaches board 12. */
  const jumpTo = (digit: string): void => {
    const longer = (selection.digits ?? '') + digit;
    const digits = indexOfBoard(longer) === undefined ? digit : longer;
    if (indexOfBoard(digits) === undefined) say(`There is no board ${digit}.`, 'warning');
    select(indexOfBoard(digits) ?? selected, digits);
  };
  const toggleChallenge = (): void => {
    setChallenge(!challenge);
    say(challenge ? 'The ordinary turns are allowed.' : 'Challenge: only a little more than par is allowed.');
  };
  const isNew = results.length + saves.length + lessons.length === 0;
  useKeys([
    arrows('move', move),
    choose('play', card.open),
    {
      keys: ['t'],
      label: isNew ? 'lesson' : undefined,
      help: 'a one-minute lesson',
      run: () => open(<ChapterLesson chapter={chapters[0]} />),
    },
    {keys: ['c'], label: 'challenge', help: 'challenge: fewer turns', run: toggleChallenge},
    {
      keys: ['o'],
      label: 'open',
      help: games.host.files ? 'open a path or a code' : 'open a code',
      run: () => askForBoard(),
    },
    {keys: [...'0123456789'], shownAs: '0-9', help: 'go to that board', run: jumpTo},
    {
      keys: ['end', 'home'],
      shownAs: 'End',
      help: 'last card; Home, the first',
      run: key => select(key === 'end' ? count : 0),
    },
  ]);
  useInputHandler(event => {
    if (event.type !== 'paste') return undefined;
    askForBoard(event.text.trim());
    return 'consumed';
  });

  const below = count - 1 - inView[inView.length - 1];
  const activate = (index: number): void => {
    select(inView[index]);
    cards[index].open();
  };
  return (
    <Page
      title={gameTitle}
      subtitle={`choose a board${below > 0 ? ` · ${below} more below` : ''}${challenge ? ' · challenge' : ''}`}
      help={classic.rulesInBrief}
      status={isNew && !selection.moved && !card.tone ? lessonOffer : {text: card.note, tone: card.tone}}
    >
      <Cards cards={cards} selected={selected - inView[0]} layout={layout} onClick={activate} />
    </Page>
  );
}
