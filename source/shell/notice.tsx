import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../core/grid.ts';
import {type Binding, choose} from '../ui/bindings.ts';
import {Line} from '../ui/line.tsx';
import type {Screen} from './screen.ts';
import type {Shell} from './shell.ts';

/** Something too long for the message row. */
export class NoticeScreen implements Screen {
  readonly title: string;
  private readonly shell: Shell;
  private readonly text: string;

  constructor(shell: Shell, title: string, text: string) {
    this.shell = shell;
    this.title = title;
    this.text = text;
  }

  bindings(): Binding[] {
    return [choose('go on', () => this.shell.back())];
  }

  body(room: Size): ReactNode {
    const width = Math.min(room.width - 2, 76);
    // The end of a long message is the part with the cause.
    const most = Math.floor(((width - 6) * (room.height - 4)) / 3);
    return (
      <Box width={width} borderStyle="round" borderDimColor paddingX={2} paddingY={1}>
        <Line wrap="wrap">{this.text.length > most ? `...${this.text.slice(-most)}` : this.text}</Line>
      </Box>
    );
  }
}
