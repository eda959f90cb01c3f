import {Box} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {sum} from '../../../../engine/lists.ts';
import {capitalised} from '../../../../engine/words.ts';
import type {Size} from '../../../../graphics/grid.ts';
import {useRace} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import type {Message} from '../../../../ui/messages.tsx';
import {settledCells} from '../../hints/session-hint.ts';
import {type Board, type Cell, cellsOnLine, changesBetween, hasCell, zeroLines} from '../../rules/board.ts';
import {type Palette, pictureOf} from '../../rules/palette.ts';
import type {Setup, State} from '../../rules/rules.ts';
import type {Solution} from '../../solver/solve.ts';
import {canBeWon, signed} from '../../wording.ts';
import {ImagePreview} from '../image-preview.tsx';
import {Paragraph} from '../paragraph.tsx';

function parOutlook(setup: Setup, state: State, par: number | undefined, solution: Solution | undefined): Message {
  if (par === undefined) return {text: 'Par: …'};
  const left = par - state.turnsUsed;
  const outOfReach = {text: `Par: ${par}, out of reach`, tone: 'warning'} as const;
  if (state.locked) {
    // This goes only by what the player can see. To react to a wrong flip would give the solution away.
    const flippedBack = changesBetween(setup.board, state.board).length < state.turnsUsed;
    return left <= 0 || flippedBack ? outOfReach : {text: `Par: ${par}, ${left} to flip`};
  }
  const reachable = canBeWon({...state, turnsLeft: Math.min(left, state.turnsLeft)}, solution);
  if (reachable === undefined) return {text: `Par: ${par}`};
  return reachable ? {text: `Par: ${par}, still in reach`, tone: 'good'} : outOfReach;
}

function winOutlook(state: State, solution: Solution | undefined): Message {
  const winnable = canBeWon(state, solution);
  if (winnable === undefined) return {text: 'Looking for a win…', tone: 'muted'};
  return winnable ? {text: 'Can still be won'} : {text: 'Cannot be won', tone: 'warning'};
}

/** In Signs, what the open cells of the cursor's row and column must add up to. */
export function LineNeeds({
  setup,
  state,
  cursor,
}: {
  setup: Pick<Setup, 'board'>;
  state: State;
  cursor: Cell;
}): ReactNode {
  const known = [...(state.locked ?? []), ...settledCells(setup, state)];
  const needs = (['row', 'column'] as const).map(kind => {
    const cells = cellsOnLine({kind, index: cursor[kind]}, state.board.length).filter(cell => hasCell(known, cell));
    const target = 0 - sum(cells.map(({row, column}) => state.board[row][column]));
    const open = state.board.length - cells.length;
    const need = open > 0 ? `needs ${signed(target)}` : target === 0 ? 'is settled' : 'has a mistake';
    return (
      <Label key={kind} tone={open === 0 && target !== 0 ? 'warning' : 'plain'}>
        {`${capitalised(kind)} ${cursor[kind]} ${need}`}
      </Label>
    );
  });
  return (
    <>
      <Label tone="muted">From its open cells:</Label>
      {needs}
    </>
  );
}

const Thumbnail = memo(({board, palette, ...size}: Size & {board: Board; palette: Palette}): ReactNode => {
  const pictures = useMemo(() => [pictureOf(board, palette, 1)], [board, palette]);
  return <ImagePreview pictures={pictures} {...size} />;
});

type Props = {
  readonly setup: Setup;
  readonly state: State;
  /** The board as it is shown, with any value that is being typed. */
  readonly board: Board;
  readonly cursor: Cell;
  /** These two are undefined until the solver knows. */
  readonly par: number | undefined;
  readonly solution: Solution | undefined;
  /** Takes the picture's place. */
  readonly note: string | undefined;
  readonly room: Size;
};

const rowsOfFigures = 9;

export function PlayPanel({setup, state, board, cursor, par, solution, note, room}: Props): ReactNode {
  const fromSolver = [parOutlook(setup, state, par, solution), ...(state.locked ? [] : [winOutlook(state, solution)])];
  const outlooks = useRace() ? [] : fromSolver;
  const first = setup.board[cursor.row][cursor.column];
  // A fixed height, so that nothing moves when a note comes or goes.
  const height = Math.min(room.height - rowsOfFigures, room.height > 30 ? 14 : 10);
  return (
    <>
      <Box flexDirection="column" height={rowsOfFigures} flexShrink={0}>
        <Label bold tone={state.turnsLeft <= 1 ? 'warning' : 'plain'}>
          Turns left: {state.turnsLeft}
        </Label>
        <Label>Turns used: {state.turnsUsed}</Label>
        {outlooks.map(({text, tone}, index) => (
          <Label key={index} tone={tone}>
            {text}
          </Label>
        ))}
        <Label>
          Zero lines: {zeroLines(board)} of {2 * board.length}
        </Label>
        <Box flexDirection="column" marginTop={1}>
          {state.locked ? (
            <LineNeeds setup={setup} state={state} cursor={cursor} />
          ) : (
            <>
              <Label tone="muted">w, c: zero row, column</Label>
              {first !== board[cursor.row][cursor.column] && <Label>This cell was {first}</Label>}
            </>
          )}
        </Box>
      </Box>
      <Box height={height} flexShrink={0} flexDirection="column">
        {note ? (
          <Paragraph text={note} width={room.width} tone="accent" />
        ) : (
          <Thumbnail board={board} palette={setup.palette} width={room.height > 30 ? 28 : 18} height={height} />
        )}
      </Box>
    </>
  );
}
