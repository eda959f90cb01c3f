import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Message, Screen} from '../../../app/screen.ts';
import type {Shell} from '../../../app/shell.ts';
import {clamp} from '../../../engine/lists.ts';
import type {Size} from '../../../graphics/grid.ts';
import {arrows, type Binding, choose, offsets} from '../../../ui/bindings.ts';
import {Line} from '../../../ui/line.tsx';
import {List} from '../../../ui/list.tsx';
import {type Change, changed} from '../rules/board.ts';
import {titleOf} from '../rules/game-rules.ts';
import type {Setup} from '../rules/rules.ts';
import type {Solution} from '../solver/solve.ts';
import {gameTitle} from '../wording.ts';
import {Table, tableNeeds} from './table.tsx';

/** A shortest win, a move at a time. */
export class ReplayScreen implements Screen {
  readonly title = gameTitle;
  readonly subtitle: string;
  readonly needs: Size;
  private readonly moves: readonly Change[];
  private played = 0;

  constructor(
    private readonly shell: Shell,
    private readonly setup: Setup,
    {moves, proven}: Solution,
  ) {
    this.moves = moves;
    this.subtitle = `${titleOf(setup)} · ${proven ? 'a shortest win' : 'the shortest win found'}`;
    this.needs = tableNeeds(setup.board);
  }

  get prompt(): Message {
    const {played, moves, setup} = this;
    if (played === 0) return {text: 'The board as it began. Step forward to see the first move.'};
    const {row, column, value} = moves[played - 1];
    const text = `Row ${row}, column ${column} goes from ${setup.board[row][column]} to ${value}.`;
    return played === moves.length ? {text: `${text} Every line is zero.`, tone: 'good'} : {text};
  }

  bindings(): Binding[] {
    const atEnd = this.played === this.moves.length;
    return [
      arrows('step', direction => this.goTo(this.played + offsets[direction].across + offsets[direction].down), '←→'),
      atEnd ? choose('done', () => this.shell.back()) : choose('next', () => this.goTo(this.played + 1)),
    ];
  }

  body(room: Size): ReactNode {
    const {setup, moves, played} = this;
    const board = moves.slice(0, played).reduce(changed, setup.board);
    const rows = [
      {label: 'Start'},
      ...moves.map(({row, column, value}) => ({label: `row ${row}, column ${column}: ${value}`})),
    ];
    const panel = ({width, height}: Size): ReactNode => (
      <>
        <Box marginBottom={1}>
          <Line bold>
            Step {played} of {moves.length}
          </Line>
        </Box>
        <List
          rows={rows}
          selected={played}
          labelWidth={width - 2}
          width={width}
          mostRows={height - 4}
          onClick={step => this.goTo(step)}
        />
      </>
    );
    return <Table scene={{board, palette: setup.palette, cursor: moves[played - 1]}} room={room} panel={panel} />;
  }

  private goTo(step: number): void {
    this.played = clamp(step, 0, this.moves.length);
  }
}
