import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {clamp} from '../../engine/lists.ts';
import {today} from '../../io/calendar.ts';
import {arrows, choose, offsets} from '../../ui/bindings.ts';
import {useRoom} from '../../ui/context.ts';
import {Label} from '../../ui/label.tsx';
import {useNavigation} from '../../ui/navigation.tsx';
import {Page} from '../../ui/page.tsx';
import {useKeys} from '../../ui/use-keys.ts';
import {useReadWhenShown} from '../../ui/use-store.ts';
import type {Identity} from '../visitors/visitors.ts';
import {type DailyTable, describeEntry} from './daily-table.ts';

const help = [
  "Each visitor's first attempt at today's daily puzzles counts.",
  'Wins come first, unassisted before assisted, then the fewest turns, then the earliest.',
];

export function DailyTableScreen({
  table,
  visitor,
}: {
  readonly table: DailyTable;
  readonly visitor: Identity;
}): ReactNode {
  const room = useRoom();
  const rows = useReadWhenShown(() => table.rankings()).flatMap(({puzzle, entries}, index) => [
    ...(index > 0 ? [<Label key={`before ${puzzle}`}> </Label>] : []),
    <Label key={puzzle} tone="accent" bold>
      {puzzle}
    </Label>,
    ...entries.map((entry, place) => (
      <Box key={`${puzzle} ${entry.visitor}`}>
        <Box width={26} flexShrink={0}>
          <Label bold={entry.visitor === visitor.id}>
            {entry.visitor === visitor.id ? '▸' : ' '}
            {String(place + 1).padStart(3)}. {entry.name}
          </Label>
        </Box>
        <Label tone={entry.won ? 'plain' : 'muted'}>{describeEntry(entry)}</Label>
      </Box>
    )),
  ]);
  const [top, setTop] = useState(0);
  const hidden = Math.max(0, rows.length - room.height);
  useKeys([
    ...(hidden > 0
      ? [arrows('scroll', direction => setTop(clamp(top + offsets[direction].down, 0, hidden)), '↑↓')]
      : []),
    choose('go on', useNavigation().back),
  ]);
  const text = visitor.isGuest
    ? 'Guests are not ranked. Connect with an ssh key to take part.'
    : 'Only a first attempt counts.';
  return (
    <Page title="Today's table" subtitle={today()} help={help} status={{text}}>
      {rows.length === 0 && <Label tone="muted">No one has finished today's daily yet.</Label>}
      <Box flexDirection="column">{rows.slice(top, top + room.height)}</Box>
    </Page>
  );
}
