import type {ReactNode} from 'react';
import {type Binding, choose} from '../../../../ui/bindings.ts';
import {useRace} from '../../../../ui/context.ts';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {useSession} from '../../../../ui/use-session.ts';
import {levelPuzzle} from '../../files/puzzles.ts';
import {type Chapter, chapterOf, levels} from '../../levels/levels.ts';
import {isWon} from '../../rules/board.ts';
import type {ZeroSession} from '../../rules/rules.ts';
import {useMarkVisited, useRun} from '../hooks.ts';
import {type StartGame, useStartGame} from '../start-game.tsx';
import {LessonScreen} from './lesson.tsx';
import {Playing} from './playing.tsx';
import {Result} from './result.tsx';

/** Returns a function that starts a game on a screen of its own, or in place of the present one. */
export function usePlay(how: 'open' | 'replace' = 'open'): StartGame {
  const navigation = useNavigation();
  return useStartGame(session => navigation[how](<Play session={session} />));
}

/** A chapter's lesson, which leads on to its first level. */
export function ChapterLesson({chapter}: {readonly chapter: Chapter}): ReactNode {
  const play = usePlay('replace');
  return <LessonScreen chapter={chapter} onDone={() => play(() => levelPuzzle(chapter.levels[0].level))} />;
}

function GameOver({session}: {readonly session: ZeroSession}): ReactNode {
  const run = useRun();
  const {replace, back} = useNavigation();
  const play = usePlay('replace');
  const {setup, state} = session;
  const {level} = setup;
  const playAgain = (): void => replace(<Play session={run.begin(setup)} />);

  const onward = (): Binding => {
    if (level && !isWon(state.board)) return choose('try again', playAgain);
    if (!level || level >= levels.length) return choose('another game', back);
    const chapter = chapterOf(level + 1);
    return chapter === chapterOf(level)
      ? choose('next level', () => play(() => levelPuzzle(level + 1)))
      : choose('next chapter', () => replace(<ChapterLesson chapter={chapter} />));
  };
  const again = {keys: ['r'], label: 'again', help: 'play this board again', run: playAgain};
  const another = {keys: ['n'], help: 'choose another game', run: back};
  return <Result session={session} onward={onward()} others={[again, another]} />;
}

/** A game of Zero, and then its result. */
export function Play({session}: {readonly session: ZeroSession}): ReactNode {
  useMarkVisited();
  const {over} = useSession(session);
  // A race shows its own result.
  const inRace = useRace() !== undefined;
  return over && !inRace ? <GameOver session={session} /> : <Playing session={session} />;
}
