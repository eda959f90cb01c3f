import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Problem} from '../engine/problem.ts';
import type {Size} from '../graphics/grid.ts';
import {type Binding, choose} from '../ui/bindings.ts';
import {Line} from '../ui/line.tsx';
import type {Screen} from './screen.ts';
import type {Shell} from './shell.ts';

/** A problem in full, since its file and its cause seldom fit the message row. */
export class NoticeScreen implements Screen {
  readonly title = 'That did not work';
  private readonly text: string;

  constructor(
    private readonly shell: Shell,
    problem: Problem,
  ) {
    this.text = problem.message;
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
