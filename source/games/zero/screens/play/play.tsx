import {type ReactNode, useEffect, useEffectEvent, useState} from 'react';
import {clamp} from '../../../../engine/lists.ts';
import {capitalised} from '../../../../engine/words.ts';
import {arrows, type Direction, offsets} from '../../../../ui/bindings.ts';
import {useMessageRow, useMessages} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {Page} from '../../../../ui/page.tsx';
import {useAnimation} from '../../../../ui/use-animation.ts';
import {useInputHandler, useKeys} from '../../../../ui/use-keys.ts';
import {newGameBinding, useHistoryBindings, useSession} from '../../../../ui/use-session.ts';
import {
  type Board,
  type Cell,
  type Change,
  changed,
  columnSums,
  largestValue,
  rowSums,
  score,
} from '../../rules/board.ts';
import {parseTyped, valueRule} from '../../rules/rules.ts';
import type {ZeroSession} from '../../run.ts';
import {canBeWon, gameTitle, rulesInBrief} from '../../wording.ts';
import {isLit} from '../board/board-view.tsx';
import {BoardWithPanel, windowNeededFor} from '../board/board-with-panel.tsx';
import {parOf, useMarkVisited, useRun, useSolutions} from '../hooks.ts';
import {PlayPanel} from './play-panel.tsx';
import {Result} from './result.tsx';
import {useHint} from './use-hint.ts';

const valueKeys = [...'0123456789-+'];
const howToPlay = 'Make every row and column sum to zero: move to a cell and type its new value.';
const spreadMilliseconds = 220;

function valueIn(text: string | undefined): number | undefined {
  const value = parseTyped(text ?? '');
  return value !== undefined && Math.abs(value) <= largestValue ? value : undefined;
}

function zeroLinesNote(board: Board, {row, column}: Cell): string | undefined {
  const lines = [
    ...(rowSums(board)[row] === 0 ? [`row ${row}`] : []),
    ...(columnSums(board)[column] === 0 ? [`column ${column}`] : []),
  ];
  return lines.length > 0
    ? `${capitalised(lines.join(' and '))} ${lines.length > 1 ? 'sum' : 'sums'} to zero.`
    : undefined;
}

function Playing({session}: {readonly session: ZeroSession}): ReactNode {
  const run = useRun();
  const {say, check, ask, confirm} = useMessages();
  const {setup, state, unsaved} = useSession(session);
  const [cursor, setCursor] = useState<Cell>({row: 0, column: 0});
  const typed = useMessageRow().prompt?.text;
  const [solution, opening] = useSolutions([state.board, setup.board]);
  const hint = useHint(state, solution);
  const spread = useAnimation<{before: Board; from: Cell}>();

  const followHint = useEffectEvent(({row, column}: Cell) => {
    session.perform('assist');
    // A late answer must not move the cursor from under a value being typed.
    if (typed === undefined) setCursor({row, column});
  });
  useEffect(() => {
    if (hint.change && hint.timesAsked > 0) followHint(hint.change);
  }, [hint.change, hint.timesAsked]);

  const moveCursor = (direction: Direction): void => {
    const {across, down} = offsets[direction];
    const last = state.board.length - 1;
    const next = {row: clamp(cursor.row + down, 0, last), column: clamp(cursor.column + across, 0, last)};
    if (next.row === cursor.row && next.column === cursor.column) say('That is the edge of the board.', 'muted');
    else setCursor(next);
  };
  const play = (move: Change): void => {
    if (!check(run.play(session, move)) || session.over) return;
    const note = zeroLinesNote(session.state.board, move);
    say(note, 'good');
    if (note) spread.start({before: state.board, from: move}, spreadMilliseconds);
  };
  const askForValue = (initial: string): void => {
    const onSubmit = (text: string): string | undefined => {
      const value = valueIn(text);
      return value === undefined ? valueRule : void play({...cursor, value});
    };
    ask({
      label: `Row ${cursor.row}, column ${cursor.column}:`,
      verb: 'play',
      alphabet: /^[-+\d]$/,
      longest: 3,
      initial,
      onSubmit,
    });
  };
  const askToStop = (): void => confirm(`Stop now, and score ${score(state.board)}?`, () => run.play(session, 'stop'));

  useKeys([
    arrows('move', moveCursor),
    {
      keys: [...valueKeys, 'enter', ' '],
      shownAs: '0-9 -',
      label: 'value',
      help: 'type a value; Enter plays it',
      run: key => askForValue(valueKeys.includes(key) ? key : ''),
    },
    {keys: ['t'], label: 'hint', help: 'hint: a cell, then its value', run: hint.ask},
    ...useHistoryBindings(session),
    {keys: ['s'], label: 'stop', help: 'stop and score', run: askToStop},
    newGameBinding(useNavigation().back),
  ]);
  useInputHandler(event => {
    if (event.type !== 'paste' || valueIn(event.text.trim()) === undefined) return undefined;
    askForValue(event.text.trim());
    return 'consumed';
  });

  const value = valueIn(typed);
  const board = value === undefined ? state.board : changed(state.board, {...cursor, value});
  const stillDark = (cell: Cell): boolean => {
    if (!spread.subject) return false;
    const {before, from} = spread.subject;
    const distance = Math.max(Math.abs(cell.row - from.row), Math.abs(cell.column - from.column));
    return distance > spread.progress * board.length && !isLit(before, cell);
  };
  return (
    <Page
      title={gameTitle}
      subtitle={run.heading(session)}
      help={rulesInBrief}
      music="optional"
      needs={windowNeededFor(board)}
      unsaved={unsaved}
      status={hint.message ?? {text: howToPlay, tone: 'muted'}}
    >
      <BoardWithPanel
        board={board}
        palette={setup.palette}
        cursor={cursor}
        typed={typed}
        hinted={hint.change?.row === cursor.row && hint.change.column === cursor.column}
        stillDark={stillDark}
        onCell={setCursor}
        panel={room => (
          <PlayPanel
            board={board}
            palette={setup.palette}
            room={room}
            turnsLeft={state.turnsLeft}
            par={parOf(opening)}
            winnable={canBeWon(state, solution)}
          />
        )}
      />
    </Page>
  );
}

/** A game of Zero, and then its result. */
export function Play({session}: {readonly session: ZeroSession}): ReactNode {
  const run = useRun();
  const {replace} = useNavigation();
  const {setup, over} = useSession(session);
  useMarkVisited();
  if (!over) return <Playing session={session} />;
  return <Result session={session} onPlayAgain={() => replace(<Play session={run.begin(setup)} />)} />;
}
