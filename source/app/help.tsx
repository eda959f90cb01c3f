import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../engine/lists.ts';
import {type Binding, choose, nameOfKeys} from '../ui/bindings.ts';
import {useHost, useRoom} from '../ui/context.ts';
import {Label} from '../ui/label.tsx';
import {type ScreenInfo, useNavigation} from '../ui/navigation.tsx';
import {Page} from '../ui/page.tsx';
import {useKeys} from '../ui/use-keys.ts';

const repaintKey = {name: 'Ctrl+L', help: 'repaint the screen'};
const suspendKey = {name: 'Ctrl+Z', help: 'suspend; fg returns'};

const widest = 76;

/** A line of help that says what is kept, which is not true for a guest. */
export const useKeptHelp = (line: string): string[] => [
  useHost().visitor?.isGuest ? 'You are a guest, so nothing is kept once you leave.' : line,
];

type Props = {readonly about: ScreenInfo | undefined; readonly bindings: readonly Binding[]};

/** A screen's rules and keys. */
export function Help({about, bindings}: Props): ReactNode {
  const terminalKeys = useHost().visitor ? [repaintKey] : [repaintKey, suspendKey];
  const room = useRoom();
  useKeys([choose('go on', useNavigation().back)]);

  const keys = [
    ...bindings.filter(({help}) => help).map(binding => ({name: nameOfKeys(binding), help: binding.help})),
    ...terminalKeys,
  ];
  const half = Math.ceil(keys.length / 2);
  const width = Math.min(widest, room.width - 2);
  const lines = [...(about?.help ?? [])];
  while (lines.length > 0 && sum(lines.map(line => Math.ceil(line.length / width))) + half >= room.height) lines.pop();

  return (
    <Page title="Help" subtitle={about?.title} needs={{width: 60, height: half + 3}}>
      <Box flexDirection="column" width={width}>
        {lines.map(line => (
          <Label key={line} wrap="wrap">
            {line}
          </Label>
        ))}
        <Box marginTop={lines.length > 0 ? 1 : 0}>
          {[keys.slice(0, half), keys.slice(half)].map(column => (
            <Box key={column[0].name} flexDirection="column" width="50%" paddingRight={1}>
              {column.map(({name, help}) => (
                <Label key={name}>
                  <Label tone="accent">{name.padEnd(8)}</Label>
                  {help}
                </Label>
              ))}
            </Box>
          ))}
        </Box>
      </Box>
    </Page>
  );
}
