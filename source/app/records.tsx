import {Box} from 'ink';
import type {ReactNode} from 'react';
import {grouped} from '../engine/words.ts';
import {choose} from '../ui/bindings.ts';
import {useRoom} from '../ui/context.ts';
import {Label} from '../ui/label.tsx';
import {useNavigation} from '../ui/navigation.tsx';
import {Page} from '../ui/page.tsx';
import {useKeys} from '../ui/use-keys.ts';
import type {GameRecords} from './stats.ts';

const status = {text: 'A game with a hint or autoplay counts as assisted, and sets no best.'};
const help = ['Only finished games are counted. `parlour stats` prints the same figures.'];

export function Records({records}: {readonly records: readonly GameRecords[]}): ReactNode {
  const room = useRoom();
  useKeys([choose('go on', useNavigation().back)]);
  const width = Math.min(34, Math.floor(room.width / records.length));
  return (
    <Page title="Records" status={status} help={help}>
      <Box>
        {records.map(({game, rows}) => (
          <Box key={game.id} flexDirection="column" width={width} borderStyle="round" borderDimColor paddingX={1}>
            <Box marginBottom={1}>
              <Label tone="accent" bold>
                {game.title}
              </Label>
            </Box>
            {rows.slice(0, room.height - 4).map(([label, figure]) => (
              <Box key={label} justifyContent="space-between" columnGap={1}>
                <Label>{label}</Label>
                <Box flexShrink={0}>
                  <Label bold>{grouped(figure)}</Label>
                </Box>
              </Box>
            ))}
          </Box>
        ))}
      </Box>
    </Page>
  );
}
