import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import {arrows, choose, offsets} from '../../../../ui/bindings.ts';
import {Label} from '../../../../ui/label.tsx';
import type {Message} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {Page} from '../../../../ui/page.tsx';
import {useKeys} from '../../../../ui/use-keys.ts';
import {explainEachMove} from '../../hints/explain.ts';
import {type Board, type Change, changed} from '../../rules/board.ts';
import {titleOf} from '../../rules/game-rules.ts';
import type {Setup} from '../../rules/rules.ts';
import type {Solution} from '../../solver/solve.ts';
import {gameTitle} from '../../wording.ts';
import {BoardWithPanel, windowNeededFor} from '../board/board-with-panel.tsx';
import {useFinalSolution, useSolutions} from '../hooks.ts';
import {Paragraph} from '../paragraph.tsx';

function statusOf(start: Board, moves: readonly Change[], played: number): Message {
  if (moves.length === 0) return {text: 'Looking for the shortest win…', tone: 'muted'};
  if (played === 0) return {text: 'The board as it began. Step forward for the first move.'};
  const {row, column, value} = moves[played - 1];
  const text = `Row ${row}, column ${column} goes from ${start[row][column]} to ${value}.`;
  return played === moves.length ? {text: `${text} Every line is zero.`, tone: 'good'} : {text};
}

/** A shortest win, a move at a time, with the reason for the move that comes next. */
export function Replay({setup}: {readonly setup: Setup}): ReactNode {
  const {back} = useNavigation();
  const [wantedStep, setStep] = useState(0);
  // Kept, so that the moves do not change under the player if a shorter win turns up.
  const [solution, setSolution] = useState<Solution>();
  const found = useFinalSolution(useSolutions(solution ? [] : [setup])[0], !solution);
  if (found && !solution) setSolution(found);
  const moves = useMemo(() => explainEachMove(setup, solution?.moves ?? []), [setup, solution]);

  const played = Math.min(wantedStep, moves.length);
  const step = (steps: number): void =>
    setStep(clamp((solution ? played : wantedStep) + steps, 0, setup.board.length ** 2));
  useKeys([
    arrows('step', direction => step(offsets[direction].across + offsets[direction].down), '←→'),
    solution && played === moves.length ? choose('done', back) : choose('next', () => step(1)),
  ]);
  return (
    <Page
      title={gameTitle}
      subtitle={`${titleOf(setup)} · ${solution?.proven === false ? 'the shortest win found' : 'a shortest win'}`}
      needs={windowNeededFor(setup.board)}
      status={statusOf(setup.board, moves, played)}
    >
      <BoardWithPanel
        board={moves.slice(0, played).reduce(changed, setup.board)}
        original={setup.board}
        locked={setup.locked}
        palette={setup.palette}
        cursor={moves[played - 1]}
        lines={moves[played]}
        panel={({width}) => (
          <Box flexDirection="column" height={12} rowGap={1}>
            <Label bold>{solution ? `Step ${played} of ${moves.length}` : ' '}</Label>
            {moves[played] && <Paragraph text={`Next: ${moves[played].reason}`} width={width} tone="accent" />}
          </Box>
        )}
      />
    </Page>
  );
}
