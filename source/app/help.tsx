import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../engine/lists.ts';
import type {Size} from '../graphics/grid.ts';
import {type Binding, choose, nameOfKeys} from '../ui/bindings.ts';
import {Line} from '../ui/line.tsx';
import type {Screen} from './screen.ts';
import type {Shell} from './shell.ts';

const terminalKeys = [
  {name: 'Ctrl+L', help: 'repaint the screen'},
  {name: 'Ctrl+Z', help: 'suspend; fg returns'},
];
const width = 76;

/** A screen's rules and keys. */
export class HelpScreen implements Screen {
  readonly title = 'Help';
  readonly subtitle: string;
  readonly needs: Size;
  private readonly lines: readonly string[];
  private readonly columns: {name: string; help: string}[][];

  constructor(
    private readonly shell: Shell,
    about: Screen,
    bindings: readonly Binding[],
  ) {
    this.subtitle = about.title;
    this.lines = about.help ?? [];
    const keys = [...bindings.map(binding => ({name: nameOfKeys(binding), help: binding.help})), ...terminalKeys];
    const half = Math.ceil(keys.length / 2);
    this.columns = [keys.slice(0, half), keys.slice(half)];
    this.needs = {width: 64, height: half + 3};
  }

  bindings(): Binding[] {
    return [choose('go on', () => this.shell.back())];
  }

  body(room: Size): ReactNode {
    const across = Math.min(width, room.width - 2);
    const rowsFor = (line: string): number => Math.ceil(line.length / across);
    const lines = [...this.lines];
    while (lines.length > 0 && sum(lines.map(rowsFor)) + this.columns[0].length >= room.height) lines.pop();
    return (
      <Box flexDirection="column" width={across}>
        {lines.map(line => (
          <Line key={line} wrap="wrap">
            {line}
          </Line>
        ))}
        <Box marginTop={lines.length > 0 ? 1 : 0}>
          {this.columns.map(keys => (
            <Box key={keys[0].name} flexDirection="column" width="50%" paddingRight={1}>
              {keys.map(({name, help}) => (
                <Line key={name}>
                  <Line tone="accent">{name.padEnd(8)}</Line>
                  {help}
                </Line>
              ))}
            </Box>
          ))}
        </Box>
      </Box>
    );
  }
}
