import {useEffect, useEffectEvent, useLayoutEffect, useMemo, useState} from 'react';
import {type Message, useMessages} from '../../../../ui/messages.tsx';
import {hinterOf, hintFor} from '../../hints/explain.ts';
import type {Hint, Trap} from '../../hints/hint.ts';
import {trapsOf} from '../../review/traps-job.ts';
import type {Position, Solution} from '../../rules/board.ts';
import type {ZeroSession} from '../../rules/rules.ts';
import {variantOf} from '../../rules/variants.ts';
import {parOf} from '../../solver/solver-cache.ts';
import {canBeWon, outlookOf, whyNoWin} from '../../wording.ts';
import type {BoardInput} from '../board/use-board-input.ts';
import {useFinalSolution, usePlayerGames, useSolutions} from '../hooks.ts';

/** Each press of the key gives one more of these. */
const stages = ['lines', 'cell', 'value'] as const;

export type HintView = {
  /** Known once it has been asked for and the solver has an answer. */
  readonly hint?: Hint;
  readonly stage?: (typeof stages)[number];
  /** Whether par can still be reached. */
  readonly outlook?: Message;
  /** They arrive after the hint. */
  readonly traps: readonly Trap[];
  /** The words for the stage reached, or why there is no hint. */
  readonly message?: Message;
  ask(): void;
};

const noTraps: readonly Trap[] = [];

/** The traps of a position, once there is a win to measure them by. */
function useTraps(position: Position, win: Solution | undefined): readonly Trap[] {
  const {board} = position;
  const [found, setFound] = useState({board, traps: noTraps});
  useEffect(() => {
    const stop = new AbortController();
    if (win) void trapsOf(position, win, {signal: stop.signal, onProgress: soFar => setFound({board, traps: soFar})});
    return () => stop.abort();
  }, [position, board, win]);
  return win && found.board === board ? found.traps : noTraps;
}

/**
 * The hint for the position. It gives the verdict and the reason, moves the cursor to its cell, and then offers the
 * value. `judged` is the shortest win that the panel already tells the player about, if it does.
 */
export function useHint(session: ZeroSession, judged: Solution | undefined, input: BoardInput): HintView {
  const {setup, state, game} = session;
  const {signs} = variantOf(setup);
  const games = usePlayerGames();
  const {say, check} = useMessages();
  const [asked, setAsked] = useState({history: game.history, times: 0});
  const times = asked.history === game.history ? asked.times : 0;
  const [solution, opening] = useSolutions(times > 0 ? [state, setup] : []);
  const final = useFinalSolution(solution, times > 0);
  const hint = useMemo(() => final && hintFor(setup, state, final), [setup, state, final]);
  const traps = useTraps(state, hint && final);
  const index = Math.min(times, stages.length) - 1;
  const stage = hint && stages[index];
  const pointer = hint && index > 0 && `Hint: ${hinterOf(setup).pointers(state.board, hint)[index - 1]}`;

  const follow = useEffectEvent(() => {
    // A late answer must not move the cursor from under a value being typed.
    if (!hint || !pointer || input.view.typed !== undefined) return;
    input.setCursor({row: hint.row, column: hint.column});
    if (stage !== 'value' || signs) return;
    input.propose(hint, hint.value);
    say(pointer, 'accent');
  });
  const timesShown = hint ? times : 0;
  useLayoutEffect(() => {
    if (timesShown > 0) follow();
  }, [timesShown]);

  const ask = (): void => {
    if (canBeWon(state, judged) === false) {
      say(`No hint can win from here. ${state.turnsUsed > 0 ? 'z undoes; ' : ''}s stops and scores.`, 'warning');
    } else if (check(games.assist(session))) setAsked({history: game.history, times: times + 1});
  };
  if (times === 0) return {ask, traps};
  if (!final) return {ask, traps, message: {text: 'Looking for the shortest win…', tone: 'muted'}};
  if (!hint) return {ask, traps, message: {text: whyNoWin(state, final), tone: 'warning'}};
  const outlook = state.turnsUsed > 0 ? outlookOf(state, final, parOf(opening)) : undefined;
  const next = stage === 'cell' ? ' Press t for its value.' : signs ? ' Press Enter.' : '';
  return {
    hint,
    stage,
    ask,
    traps,
    outlook: outlook && {text: outlook.text, tone: outlook.good ? 'good' : 'warning'},
    message: pointer
      ? {text: pointer + next, tone: 'accent'}
      : {text: 'Look at the marked lines. Press t again for the cell.', tone: 'muted'},
  };
}
