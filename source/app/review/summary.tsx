import {Box} from 'ink';
import type {ReactNode} from 'react';
import {countErrors} from '../../engine/review.ts';
import {capitalised, grouped, wrapped} from '../../engine/words.ts';
import {Clickable} from '../../ui/clickable.tsx';
import {useServices} from '../../ui/context.ts';
import {Label} from '../../ui/label.tsx';
import {gradeTones} from './panel.tsx';
import {describeEnding, type ReviewedGame} from './reviewed-game.ts';
import type {Analysis} from './use-analysis.ts';

type Props = {
  readonly reviewed: ReviewedGame;
  readonly analysis: Analysis;
  readonly moments: readonly number[];
  readonly width: number;
};

/** The rows of the review's first page: how the game ended, how well it was played, and the moments that decided it. */
export function useSummaryRows({reviewed, analysis: {moves, done}, moments, width}: Props): ReactNode[] {
  const {input} = useServices();
  const text = (words: string): ReactNode[] => wrapped(words, width).map(line => <Label key={line}>{line}</Label>);
  const ending = text(capitalised(describeEnding(reviewed)));
  if (!done || moves.length === 0) return ending;
  const gap = <Box height={1} />;
  return [
    ...ending,
    gap,
    <Label key="accuracy" bold>
      Accuracy: {Math.floor(reviewed.reviewer.accuracy(moves))}%
    </Label>,
    ...text(countErrors(moves)),
    ...(moments.length > 0
      ? [
          gap,
          <Label key="moments" bold>
            Moments
          </Label>,
        ]
      : []),
    ...moments.map((turn, index) => (
      <Clickable key={turn} onClick={() => input.press(String(index + 1))}>
        <Label>
          [<Label tone="accent">{index + 1}</Label>] Move {grouped(turn + 1)},{' '}
          <Label tone={gradeTones[moves[turn].grade]}>{moves[turn].grade}</Label>
        </Label>
      </Clickable>
    )),
  ];
}
