import {Box} from 'ink';
import type {ReactNode} from 'react';
import {capitalised, grouped, wrapped} from '../../engine/words.ts';
import type {Size} from '../../graphics/grid.ts';
import {Canvas} from '../../ui/canvas.tsx';
import {useTheme} from '../../ui/context.ts';
import {Label} from '../../ui/label.tsx';
import {drawGraph, moveAtColumn} from './graph.ts';
import {countErrors, describeEnding, type ReviewedGame} from './reviewed-game.ts';
import type {Analysis} from './use-analysis.ts';

type Props = {
  readonly reviewed: ReviewedGame;
  readonly analysis: Analysis;
  /** The index of the move in question. It is outside the moves at the game's start or end. */
  readonly current: number;
  readonly size: Size;
  onSelect(move: number): void;
};

const gradeTones = {fine: 'good', mistake: 'warning', blunder: 'bad'} as const;

function heading({reviewed: {turns}, current}: Props): string {
  if (current < 0) return 'The start';
  return current < turns.length ? `Move ${grouped(current + 1)} of ${grouped(turns.length)}` : 'The last position';
}

function noteOf({reviewed, analysis, current}: Props): string {
  const {turns} = reviewed;
  if (current < 0) return 'Step through the game with the arrows.';
  if (current < turns.length) return analysis.moves[current]?.note ?? (analysis.done ? '' : 'Analysing…');
  return capitalised(describeEnding(reviewed));
}

/** The heading, then the players' chances in a race, then the note. Each name stays on one line with its figure. */
function linesOf(props: Props, width: number): string[] {
  const players = props.analysis.moves[props.current]?.players ?? [];
  const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');
  const chances = players.map(({name, standing}) => unbroken(`${name} ${Math.round(standing)}%`));
  const opening = wrapped(`${unbroken(heading(props))}  ${chances.join(', ')}`, width);
  return [...opening.map(line => line.replaceAll('\u00a0', ' ').trimEnd()), ...wrapped(noteOf(props), width)];
}

function Words(props: Props & {readonly lines: readonly string[]}): ReactNode {
  const {reviewed, analysis, current, lines, size} = props;
  const move = reviewed.reviewer.chanceOnly ? undefined : analysis.moves[current];
  // The last row takes all that is left, so that it ends in an ellipsis if that does not fit.
  const rows = [...lines.slice(1, size.height - 1), lines.slice(size.height - 1).join(' ')];
  return (
    <Box flexDirection="column" width={size.width} flexShrink={0}>
      <Label>
        <Label bold>{heading(props)}</Label>
        {lines[0].slice(heading(props).length)}
        {move && (
          <Label bold tone={gradeTones[move.grade]}>
            {'  '}
            {move.loss === 0 ? 'Best' : capitalised(move.grade)}
          </Label>
        )}
      </Label>
      {rows.map((line, index) => (
        <Label key={index}>{line}</Label>
      ))}
    </Box>
  );
}

function Graph({reviewed: {reviewer, turns}, analysis: {moves}, current, size, onSelect}: Props): ReactNode {
  const data = {moves, total: turns.length, range: reviewer.standingRange};
  const grid = drawGraph(data, current, {...size, height: size.height - 1}, useTheme());
  const standing = moves[current]?.standing;
  return (
    <Box flexDirection="column" width={size.width} flexShrink={0}>
      <Label tone="muted">
        {reviewer.standingLabel}
        {standing !== undefined && `: ${Math.round(standing)}`}
      </Label>
      <Canvas grid={grid} onClick={({x}) => onSelect(moveAtColumn(x, turns.length, size.width))} />
    </Box>
  );
}

/** The words over the graph, beside the board. A long note takes rows from the graph. */
export function SidePanel(props: Props): ReactNode {
  const {reviewed, analysis, size} = props;
  const lines = linesOf(props, size.width).toSpliced(1, 0, ' ');
  const accuracyRows = 3;
  const graphRows = Math.min(Math.floor(size.height / 3), size.height - accuracyRows - lines.length - 1);
  const hasAccuracy =
    !reviewed.reviewer.chanceOnly && analysis.moves.length > 0 && lines.length + accuracyRows <= size.height;
  return (
    <Box flexDirection="column" width={size.width} height={size.height} flexShrink={0}>
      <Words {...props} lines={lines} />
      <Box flexGrow={1} />
      {graphRows >= 3 && reviewed.turns.length > 0 && <Graph {...props} size={{...size, height: graphRows}} />}
      <Box flexDirection="column" height={hasAccuracy ? accuracyRows : 0} justifyContent="flex-end" flexShrink={0}>
        {hasAccuracy && <Label bold>Accuracy: {Math.floor(reviewed.reviewer.accuracy(analysis.moves))}%</Label>}
        {hasAccuracy && <Label tone="muted">{countErrors(analysis.moves)}</Label>}
      </Box>
    </Box>
  );
}

/** The words beside the graph, under a wide board. */
export function BottomPanel(props: Props): ReactNode {
  const {width, height} = props.size;
  const graphWidth = Math.max(16, Math.floor(width * 0.28));
  const wordsWidth = width - graphWidth - 2;
  return (
    <Box width={width} height={height} columnGap={2} flexShrink={0}>
      <Words {...props} size={{width: wordsWidth, height}} lines={linesOf(props, wordsWidth)} />
      <Graph {...props} size={{width: graphWidth, height}} />
    </Box>
  );
}
