import {Box} from 'ink';
import {memo, type ReactNode, useMemo} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import {capitalised, wrapped} from '../../../../engine/words.ts';
import type {Size} from '../../../../graphics/grid.ts';
import {useTheme} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import type {Message} from '../../../../ui/messages.tsx';
import {type Board, type Cell, changesBetween, nameOfCell, type Solution, sameCell} from '../../rules/board.ts';
import {type Palette, pictureOf} from '../../rules/palette.ts';
import type {ZeroSession} from '../../rules/rules.ts';
import {variantOf} from '../../rules/variants.ts';
import {canBeWon} from '../../wording.ts';
import {ImagePreview} from '../image-preview.tsx';
import type {HintView} from './use-hint.ts';
import type {Notes} from './use-notes.tsx';

/** Without a solution to judge by, it says only what the player could count. */
function parLine({setup, state}: ZeroSession, par: number | undefined, judged: Solution | undefined): Message {
  if (par === undefined) return {text: 'Par: …'};
  const left = par - state.turnsUsed;
  const {signs} = variantOf(setup);
  const flippedBack = signs && changesBetween(setup.board, state.board).length < state.turnsUsed;
  if (canBeWon(state, judged) === false) return {text: 'Cannot be won', tone: 'warning'};
  if (left <= 0 || flippedBack) return {text: `Par: ${par}, missed`, tone: 'warning'};
  const reachable = canBeWon({...state, turnsLeft: left}, judged);
  if (reachable === undefined) return {text: signs ? `Par: ${par}, ${left} to flip` : `Par: ${par}`};
  return reachable
    ? {text: `Par: ${par}, in reach`, tone: 'good'}
    : {text: `Par: ${par}, out of reach`, tone: 'warning'};
}

/** Paragraphs as lines of the panel, with an empty one between them. */
const linesOf = (paragraphs: readonly Message[], width: number): Message[] =>
  paragraphs.flatMap(({text, tone}) => [' ', ...wrapped(text, width)].map(line => ({text: line, tone}))).slice(1);

/** The verdict, the reason, and as many traps as fit. The trap under the cursor is always among them. */
function hintLines({hint, outlook, traps}: HintView, cursor: Cell, {width, height}: Size): Message[] {
  const reason: Message[] = [...(outlook ? [outlook] : []), {text: hint?.reason ?? '', tone: 'accent'}];
  const sorted = traps.toSorted((one, other) => Number(sameCell(other, cursor)) - Number(sameCell(one, cursor)));
  const notes = sorted.map(trap => ({text: `× ${capitalised(nameOfCell(trap))}: ${trap.brief}`}));
  const atTrap = traps.some(trap => sameCell(trap, cursor));
  const layouts = [...notes.keys(), notes.length].toReversed().flatMap(count => {
    const more: Message[] = count < notes.length ? [{text: 'Go to a × to see why it fails.', tone: 'muted'}] : [];
    return atTrap && count === 0 ? [notes.slice(0, 1)] : [[...reason, ...notes.slice(0, count), ...more]];
  });
  return (
    [...layouts, reason, reason.slice(-1)].map(each => linesOf(each, width)).find(lines => lines.length <= height) ??
    linesOf(reason.slice(-1), width)
  );
}

const Thumbnail = memo(({board, palette, ...size}: Size & {board: Board; palette: Palette}): ReactNode => {
  const pictures = useMemo(() => [pictureOf(board, palette, 1)], [board, palette]);
  return <ImagePreview pictures={pictures} {...size} />;
});

type Props = {
  readonly session: ZeroSession;
  /** The board as it is shown, with any value that is being typed. */
  readonly board: Board;
  readonly cursor: Cell;
  readonly par: number | undefined;
  /** A shortest win from here, in a game whose moves are judged for nothing. */
  readonly judged: Solution | undefined;
  readonly hintView: HintView;
  readonly notes: Notes;
  readonly room: Size;
};

export function PlayPanel({session, board, cursor, par, judged, hintView, notes, room}: Props): ReactNode {
  const {setup, state, race} = session;
  const figures: Message[] = [
    {text: `Turns used: ${state.turnsUsed}`},
    ...(race ? [] : [parLine(session, par, judged)]),
  ];
  // A fixed height, so that nothing moves when a hint comes or goes.
  const height = clamp(room.height - 2, 17, 26);
  const below = height - figures.length - 2;
  const pictureHeight = Math.min(below - notes.rows - 1, room.height > 30 ? 14 : 9);
  const {depth} = useTheme();
  const hasPicture =
    depth !== 'none' &&
    !variantOf(setup).signs &&
    pictureHeight >= Math.max(5, board.length / 2) &&
    !state.tags?.length;
  const lines = hintView.hint ? hintLines(hintView, cursor, {width: room.width, height: below}) : [];
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      <Label bold tone={state.turnsLeft <= 1 ? 'warning' : 'plain'}>
        Turns left: {state.turnsLeft}
      </Label>
      {[...figures, ...(lines.length > below ? [] : [{text: ' '}]), ...lines.slice(0, below + 1)].map(
        ({text, tone}: Message, index) => (
          <Label key={index} tone={tone}>
            {text}
          </Label>
        ),
      )}
      {!hintView.hint && notes.panel}
      {!hintView.hint && hasPicture && (
        <Box marginTop={1}>
          <Thumbnail board={board} palette={setup.palette} width={2 * pictureHeight} height={pictureHeight} />
        </Box>
      )}
    </Box>
  );
}
