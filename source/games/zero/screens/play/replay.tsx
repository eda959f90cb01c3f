import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import {arrows, choose, offsets} from '../../../../ui/bindings.ts';
import {Label} from '../../../../ui/label.tsx';
import {List} from '../../../../ui/list.tsx';
import type {Message} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {Page} from '../../../../ui/page.tsx';
import {useKeys} from '../../../../ui/use-keys.ts';
import {type Board, type Change, changed} from '../../rules/board.ts';
import {titleOf} from '../../rules/game-rules.ts';
import type {Setup} from '../../rules/rules.ts';
import type {Solution} from '../../solver/solve.ts';
import {gameTitle} from '../../wording.ts';
import {BoardWithPanel, windowNeededFor} from '../board/board-with-panel.tsx';

function statusOf(start: Board, moves: readonly Change[], played: number): Message {
  if (played === 0) return {text: 'The board as it began. Step forward to see the first move.'};
  const {row, column, value} = moves[played - 1];
  const text = `Row ${row}, column ${column} goes from ${start[row][column]} to ${value}.`;
  return played === moves.length ? {text: `${text} Every line is zero.`, tone: 'good'} : {text};
}

/** A shortest win, a move at a time. */
export function Replay({
  setup,
  solution: {moves, proven},
}: {
  readonly setup: Setup;
  readonly solution: Solution;
}): ReactNode {
  const {back} = useNavigation();
  const [played, setPlayed] = useState(0);
  const step = (steps: number): void => setPlayed(clamp(played + steps, 0, moves.length));
  useKeys([
    arrows('step', direction => step(offsets[direction].across + offsets[direction].down), '←→'),
    played === moves.length ? choose('done', back) : choose('next', () => step(1)),
  ]);
  const rows = [
    {label: 'Start'},
    ...moves.map(({row, column, value}) => ({label: `row ${row}, column ${column}: ${value}`})),
  ];
  return (
    <Page
      title={gameTitle}
      subtitle={`${titleOf(setup)} · ${proven ? 'a shortest win' : 'the shortest win found'}`}
      needs={windowNeededFor(setup.board)}
      status={statusOf(setup.board, moves, played)}
    >
      <BoardWithPanel
        board={moves.slice(0, played).reduce(changed, setup.board)}
        palette={setup.palette}
        cursor={moves[played - 1]}
        panel={({width, height}) => (
          <>
            <Box marginBottom={1}>
              <Label bold>
                Step {played} of {moves.length}
              </Label>
            </Box>
            <List
              rows={rows}
              selected={played}
              labelWidth={width - 2}
              width={width}
              mostRows={height - 4}
              onClick={setPlayed}
            />
          </>
        )}
      />
    </Page>
  );
}
