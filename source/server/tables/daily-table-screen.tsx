import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {clamp} from '../../engine/lists.ts';
import {addDays, today} from '../../io/calendar.ts';
import {arrows, offsets} from '../../ui/bindings.ts';
import {useRoom} from '../../ui/context.ts';
import {Label} from '../../ui/label.tsx';
import {Page} from '../../ui/page.tsx';
import {useKeys} from '../../ui/use-keys.ts';
import type {RaceableGame} from '../raceable-games.ts';
import type {Identity} from '../visitors/visitors.ts';
import type {DailyTable} from './daily-table.ts';
import {mondayOf, nobodyPlayed, rankings} from './rankings.ts';

const help = [
  "Each visitor's first attempt at a daily game counts, if made on its day.",
  'Zero ranks wins first, unassisted before assisted, then the fewest turns.',
  '2048 ranks unassisted games first, then the highest score.',
  'In the week, a day gives a point for playing and one for each player beaten.',
];

type Props = {readonly table: DailyTable; readonly raceables: readonly RaceableGame[]; readonly visitor: Identity};

export function DailyTableScreen({table, raceables, visitor}: Props): ReactNode {
  const room = useRoom();
  const [{date, week, top}, setShown] = useState({date: today(), week: false, top: 0});
  const tables = useMemo(() => rankings(table, raceables, {date, week}), [table, raceables, date, week]);
  const lines = tables.flatMap(({puzzle, rows}, index) => [
    ...(index > 0 ? [<Label key={`before ${puzzle}`}> </Label>] : []),
    <Label key={puzzle} tone="accent" bold>
      {puzzle}
    </Label>,
    ...rows.map(row => (
      <Box key={`${puzzle} ${row.visitor}`}>
        <Box width={26} flexShrink={0}>
          <Label bold={row.visitor === visitor.id}>
            {row.visitor === visitor.id ? '▸' : ' '}
            {String(row.place).padStart(3)}. {row.name}
          </Label>
        </Box>
        <Label>{row.text}</Label>
      </Box>
    )),
  ]);
  const hidden = Math.max(0, lines.length - room.height);
  const period = week ? 'week' : 'day';
  useKeys([
    arrows(
      hidden > 0 ? `${period}, scroll` : period,
      direction => {
        const {across, down} = offsets[direction];
        const [next] = [addDays(date, across * (week ? 7 : 1)), today()].sort();
        setShown({date: next, week, top: across ? 0 : clamp(top + down, 0, hidden)});
      },
      hidden > 0 ? undefined : '←→',
    ),
    {
      keys: ['tab'],
      label: week ? 'the day' : 'the week',
      help: 'the day or the week',
      run: () => setShown({date, week: !week, top: 0}),
    },
  ]);
  const text = visitor.isGuest ? 'Guests are not ranked. Connect with an ssh key to take part.' : undefined;
  return (
    <Page
      title={week ? "The week's table" : date === today() ? "Today's table" : "The day's table"}
      subtitle={week ? `${mondayOf(date)} to ${addDays(mondayOf(date), 6)}` : date}
      help={help}
      status={text ? {text} : undefined}
    >
      {lines.length === 0 && <Label tone="muted">{nobodyPlayed({date, week})}</Label>}
      <Box flexDirection="column">{lines.slice(top, top + room.height)}</Box>
    </Page>
  );
}
