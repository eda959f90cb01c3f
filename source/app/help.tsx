import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../engine/lists.ts';
import {wrapped} from '../engine/words.ts';
import {type Binding, choose, nameOfKeys} from '../ui/bindings.ts';
import {useHost, useRoom} from '../ui/context.ts';
import {Label} from '../ui/label.tsx';
import {type ScreenInfo, useNavigation} from '../ui/navigation.tsx';
import {Page} from '../ui/page.tsx';
import {useKeys} from '../ui/use-keys.ts';

const repaintKey = {name: 'Ctrl+L', help: 'repaint the screen'};
const suspendKey = {name: 'Ctrl+Z', help: 'suspend; fg returns'};

const widest = 76;
const nameWidth = 8;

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

  const width = Math.min(widest, room.width - 2);
  const keys = [...bindings.map(binding => ({name: nameOfKeys(binding), help: binding.help})), ...terminalKeys];
  const rowsOfKeys = keys.map(({name, help = ''}) =>
    wrapped(help, Math.floor(width / 2) - nameWidth - 1).map((text, row) => ({name: row === 0 ? name : '', text})),
  );
  const total = rowsOfKeys.flat().length;
  const split = rowsOfKeys.findIndex((_, index) => 2 * rowsOfKeys.slice(0, index + 1).flat().length >= total) + 1;
  const columns = [rowsOfKeys.slice(0, split).flat(), rowsOfKeys.slice(split).flat()];
  const half = columns[0].length;
  const lines = [...(about?.help ?? [])];
  while (lines.length > 0 && sum(lines.map(line => wrapped(line, width).length)) + half >= room.height) lines.pop();

  return (
    <Page title="Help" subtitle={about?.title} needs={{width: 60, height: half + 3}}>
      <Box flexDirection="column" width={width}>
        {lines.map(line => (
          <Label key={line} wrap="wrap">
            {line}
          </Label>
        ))}
        <Box marginTop={lines.length > 0 ? 1 : 0}>
          {columns.map((column, side) => (
            <Box key={side} flexDirection="column" width="50%" paddingRight={1}>
              {column.map(({name, text}, row) => (
                <Label key={row}>
                  <Label tone="accent">{name.padEnd(nameWidth)}</Label>
                  {text}
                </Label>
              ))}
            </Box>
          ))}
        </Box>
      </Box>
    </Page>
  );
}
