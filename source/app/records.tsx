import {Box} from 'ink';
import type {ReactNode} from 'react';
import {grouped} from '../engine/words.ts';
import type {Size} from '../graphics/grid.ts';
import {type Binding, choose} from '../ui/bindings.ts';
import {Line} from '../ui/line.tsx';
import type {Screen} from './screen.ts';
import type {Shell} from './shell.ts';
import type {GameRecords} from './stats.ts';

export class RecordsScreen implements Screen {
  readonly title = 'Records';
  readonly prompt = {text: 'A game with a hint or autoplay counts as assisted, and sets no best.'};
  readonly help = ['Only finished games are counted. `parlour stats` prints the same figures.'];
  readonly needs = {width: 78, height: 20};

  constructor(
    private readonly shell: Shell,
    private readonly sheets: readonly GameRecords[],
  ) {}

  bindings(): Binding[] {
    return [choose('go on', () => this.shell.back())];
  }

  body(room: Size): ReactNode {
    const width = Math.min(34, Math.floor(room.width / this.sheets.length));
    return (
      <Box>
        {this.sheets.map(({game: {title}, rows}) => (
          <Box key={title} flexDirection="column" width={width} borderStyle="round" borderDimColor paddingX={1}>
            <Box marginBottom={1}>
              <Line tone="accent" bold>
                {title}
              </Line>
            </Box>
            {rows.slice(0, room.height - 4).map(([label, figure]) => (
              <Box key={label} justifyContent="space-between" columnGap={1}>
                <Line>{label}</Line>
                <Box flexShrink={0}>
                  <Line bold>{grouped(figure)}</Line>
                </Box>
              </Box>
            ))}
          </Box>
        ))}
      </Box>
    );
  }
}
