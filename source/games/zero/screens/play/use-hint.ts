import {useEffectEvent, useLayoutEffect, useState} from 'react';
import {type Message, useMessages} from '../../../../ui/messages.tsx';
import type {Hint} from '../../hints/hint.ts';
import {hintFor, hintSteps} from '../../hints/session-hint.ts';
import type {ZeroSession} from '../../rules/rules.ts';
import type {Solution} from '../../solver/solve.ts';
import {canBeWon, whyNoWin} from '../../wording.ts';
import type {BoardInput} from '../board/use-board-input.ts';
import {useFinalSolution, useRun} from '../hooks.ts';

/** Each press of the key gives one more of these. */
const stages = ['lines', 'cell', 'value'] as const;

export type HintView = {
  /** Known once it has been asked for and the solver has an answer. */
  readonly hint?: Hint;
  readonly stage?: (typeof stages)[number];
  /** The words for the stage reached, or why there is no hint yet. */
  readonly message?: Message;
  ask(): void;
};

/** The hint for the position. It moves the cursor to its cell, and then types its value in. */
export function useHint(session: ZeroSession, solution: Solution | undefined, input: BoardInput): HintView {
  const {setup, state, game} = session;
  const run = useRun();
  const {say, check} = useMessages();
  const [asked, setAsked] = useState({history: game.history, times: 0});
  const times = asked.history === game.history ? asked.times : 0;
  const final = useFinalSolution(solution, times > 0);
  const hopeless = !state.locked && canBeWon(state, solution) === false;
  const hint =
    times > 0 && final && (state.locked || canBeWon(state, final)) ? hintFor(setup, state, final) : undefined;
  const index = Math.min(times, stages.length) - 1;
  const stage = hint && stages[index];
  const text = hint && `${index > 0 ? 'Hint: ' : ''}${hintSteps(state, hint)[index]}`;

  const follow = useEffectEvent(() => {
    // A late answer must not move the cursor from under a value being typed.
    if (!hint || stage === 'lines' || input.view.typed !== undefined) return;
    input.setCursor({row: hint.row, column: hint.column});
    if (stage !== 'value' || state.locked) return;
    input.propose(hint, hint.value);
    say(text, 'accent');
  });
  const timesShown = hint ? times : 0;
  useLayoutEffect(() => {
    if (timesShown > 0) follow();
  }, [timesShown]);

  const ask = (): void => {
    if (hopeless)
      say(`No hint can win from here. ${state.turnsUsed > 0 ? 'z undoes; ' : ''}s stops and scores.`, 'warning');
    else if (check(run.assist(session))) setAsked({history: game.history, times: times + 1});
  };
  if (!text)
    return {
      ask,
      message:
        times > 0 && !hopeless
          ? {text: final ? whyNoWin(state, final) : 'Looking for the shortest win…', tone: 'muted'}
          : undefined,
    };
  const next = {lines: '', cell: ' Press t for its value.', value: state.locked ? ' Press Enter.' : ''}[stages[index]];
  return {hint, stage, ask, message: {text: text + next, tone: 'accent'}};
}
