import type {ReactNode} from 'react';
import {capitalised} from '../../../../engine/words.ts';
import type {Binding} from '../../../../ui/bindings.ts';
import {useRace} from '../../../../ui/context.ts';
import {type Message, useMessages} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {useAnimation} from '../../../../ui/use-animation.ts';
import {useKeys} from '../../../../ui/use-keys.ts';
import {newGameBinding, useHistoryBindings, useSession} from '../../../../ui/use-session.ts';
import {checkMarks, onlySettles} from '../../hints/session-hint.ts';
import {type Board, type Cell, columnSums, rowSums, sameCell, score} from '../../rules/board.ts';
import {isChange, type Move, type ZeroSession} from '../../rules/rules.ts';
import type {Solution} from '../../solver/solve.ts';
import {parOf} from '../../solver/solver-cache.ts';
import {canBeWon, whyNoWin} from '../../wording.ts';
import {isLit} from '../board/board-view.tsx';
import {BoardWithPanel} from '../board/board-with-panel.tsx';
import {useBoardInput} from '../board/use-board-input.ts';
import {useRun, useSolutions} from '../hooks.ts';
import {GamePage} from './game-page.tsx';
import {PlayPanel} from './play-panel.tsx';
import {useHint} from './use-hint.ts';

const spreadMilliseconds = 220;

function zeroLinesNote(board: Board, {row, column}: Cell): string | undefined {
  const lines = [
    ...(rowSums(board)[row] === 0 ? [`row ${row}`] : []),
    ...(columnSums(board)[column] === 0 ? [`column ${column}`] : []),
  ];
  return lines.length > 0
    ? `${capitalised(lines.join(' and '))} ${lines.length > 1 ? 'sum' : 'sums'} to zero.`
    : undefined;
}

function statusOf({state, allowsHelp}: ZeroSession, solution: Solution | undefined): Message {
  if (state.locked)
    return {text: `Flip signs to zero every line. * is locked${allowsHelp ? '; t hints' : ''}.`, tone: 'muted'};
  if (solution && canBeWon(state, solution) === false) return {text: whyNoWin(state, solution), tone: 'warning'};
  return {text: `Make every row and column sum to zero${allowsHelp ? '; t gives a hint' : ''}.`, tone: 'muted'};
}

/** A game that is not over. The session need not be a saved one. */
export function Playing({session}: {readonly session: ZeroSession}): ReactNode {
  const run = useRun();
  const {say, check, confirm} = useMessages();
  const {setup, state} = useSession(session);
  const inRace = useRace() !== undefined;
  const [solution, opening] = useSolutions(inRace ? [] : [state, setup]);
  const spread = useAnimation<{before: Board; from: Cell}>();

  const play = (move: Move): void => {
    if (!check(run.play(session, move)) || session.over || !isChange(move)) return;
    const note = zeroLinesNote(session.state.board, move);
    say(note, 'good');
    if (note) spread.start({before: state.board, from: move}, spreadMilliseconds);
  };
  const input = useBoardInput(state, play);
  const {hint, stage, message, ask} = useHint(session, solution, input);
  const atHint = hint !== undefined && stage !== 'lines' && sameCell(hint, input.cursor);

  const checkForMistakes = (): void => {
    const {text, allRight} = checkMarks(setup, state);
    if (allRight || check(run.assist(session))) say(text, allRight ? 'good' : 'warning');
  };
  const askToStop = (): void => confirm(`Stop now, and score ${score(state.board)}?`, () => play('stop'));
  const settleBinding: Binding = {
    keys: ['enter'],
    label: 'mark',
    help: 'mark it, as the hint says',
    run: () => play({mark: input.cursor}),
  };
  const [undo, ...history] = useHistoryBindings(session);
  useKeys([
    ...(atHint && stage === 'value' && onlySettles(state, hint) ? [settleBinding] : []),
    ...input.bindings,
    {keys: ['t'], label: 'hint', help: 'hint: why, where, then what', solo: true, run: ask},
    ...(state.locked
      ? [{keys: ['c'], label: 'check', help: 'check my marks and flips', solo: true, run: checkForMistakes}]
      : []),
    undo,
    {keys: ['s'], label: 'stop', help: 'stop and score', run: askToStop},
    ...history,
    newGameBinding(useNavigation().back),
  ]);

  const stillDark = (cell: Cell): boolean => {
    if (!spread.subject) return false;
    const {before, from} = spread.subject;
    const distance = Math.max(Math.abs(cell.row - from.row), Math.abs(cell.column - from.column));
    return distance > spread.progress * before.length && !isLit(before, cell);
  };
  const moreHelp: Message = {text: 'Look at the marked lines. Press t again for the cell.', tone: 'muted'};
  return (
    <GamePage session={session} status={stage === 'lines' ? moreHelp : (message ?? statusOf(session, solution))}>
      <BoardWithPanel
        {...input.view}
        palette={setup.palette}
        original={setup.board}
        locked={state.locked}
        marked={state.marked}
        lines={hint}
        hinted={atHint}
        stillDark={stillDark}
        panel={room => (
          <PlayPanel
            setup={setup}
            state={state}
            board={input.view.board}
            cursor={input.cursor}
            par={parOf(opening)}
            solution={solution}
            note={hint?.reason}
            room={room}
          />
        )}
      />
    </GamePage>
  );
}
