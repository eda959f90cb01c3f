import {useMemo} from 'react';
import {sum} from '../../../../engine/lists.ts';
import type {Result} from '../../../../storage/results.ts';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {levels} from '../../levels/levels.ts';
import {dailyPuzzle, firstAttempt, streakOf} from '../../progress/daily.ts';
import {levelStars, starsOfResult} from '../../progress/results.ts';
import {hasUnfinishedDaily, type ZeroSave} from '../../progress/unfinished.ts';
import {starRow} from '../../rules/rating.ts';
import {useToday} from '../hooks.ts';
import {usePlay} from '../play/play.tsx';
import {Calendar} from './calendar.tsx';
import type {Card} from './cards.tsx';
import {Endless} from './endless.tsx';
import {calendarIcon, dieIcon, folderIcon, signsIcon, starIcon, sunIcon} from './icons.ts';
import {LevelMap} from './level-map.tsx';

/** The picker's first row: the ways to play that are not numbered boards. */
export function useModeCards(results: readonly Result[], saves: readonly ZeroSave[], openMore: () => void): Card[] {
  const {open} = useNavigation();
  const play = usePlay();
  const date = useToday();
  const {stars, result, streak} = useMemo(
    () => ({
      stars: sum(levelStars(results)),
      result: firstAttempt(results, date, false),
      streak: streakOf(results, false, date),
    }),
    [results, date],
  );
  const outcome =
    result && (result.won ? `${starRow(starsOfResult(result))}${result.assisted ? ' hints' : ''}` : 'not won');
  return [
    {
      name: 'Levels',
      picture: starIcon,
      lines: [`${stars} of ${3 * levels.length}`, 'stars'],
      note: `${levels.length} levels, with a short lesson for each new idea.`,
      open: () => open(<LevelMap />),
    },
    {
      name: 'Daily',
      picture: sunIcon,
      lines: [date, outcome ?? ''],
      inProgress: hasUnfinishedDaily(saves, date, false),
      note: result
        ? "Today's result is in. You can still play for practice."
        : "Today's board, the same for everyone. The first try counts.",
      open: () => play(() => dailyPuzzle(date)),
    },
    {
      name: 'Calendar',
      picture: calendarIcon,
      lines: ['past days', streak > 0 ? `streak ${streak}` : ''],
      note: "Each day's stars, past boards, and the daily of Signs.",
      open: () => open(<Calendar />),
    },
    {
      name: 'Signs',
      picture: signsIcon,
      lines: ['pure logic', ''],
      note: 'Only flip signs. One solution, and never a guess.',
      open: () => open(<Endless signs />),
    },
    {
      name: 'Endless',
      picture: dieIcon,
      lines: ['any size', ''],
      note: 'A new board every time, from easy to hard.',
      open: () => open(<Endless signs={false} />),
    },
    {
      name: 'More',
      picture: folderIcon,
      lines: ['open, make', ''],
      note: "Your own boards, a friend's code, and more.",
      open: openMore,
    },
  ];
}
