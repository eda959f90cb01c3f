import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Problem} from '../engine/problem.ts';
import {shownTo} from '../host/hide-paths.ts';
import {choose} from './bindings.ts';
import {useHost, useRoom} from './context.ts';
import {Label} from './label.tsx';
import {useNavigation} from './navigation.tsx';
import {Page} from './page.tsx';
import {useKeys} from './use-keys.ts';

/** A problem in full, since its file and its cause seldom fit the message row. */
export function Notice({problem}: {readonly problem: Problem}): ReactNode {
  const message = shownTo(useHost(), problem.message);
  const room = useRoom();
  useKeys([choose('go on', useNavigation().back)]);
  const width = Math.min(room.width - 2, 76);
  // The end of a long message is kept, because it has the cause.
  const most = Math.floor(((width - 6) * (room.height - 4)) / 3);
  return (
    <Page title="That did not work">
      <Box width={width} borderStyle="round" borderDimColor paddingX={2} paddingY={1}>
        <Label wrap="wrap">{message.length > most ? `...${message.slice(-most)}` : message}</Label>
      </Box>
    </Page>
  );
}
