import {useEffect, useState} from 'react';
import type {Message} from '../../../../ui/messages.tsx';
import type {Change} from '../../rules/board.ts';
import type {State} from '../../rules/rules.ts';
import type {Solution} from '../../solver/solve.ts';
import {patience} from '../../solver/solver-cache.ts';
import {canBeWon, hintText, whyNoWin} from '../../wording.ts';

export type Hint = {
  /** Known once it has been asked for and the solver has an answer. */
  readonly change: Change | undefined;
  readonly timesAsked: number;
  readonly message: Message | undefined;
  ask(): void;
};

function messageFor(
  state: State,
  solution: Solution | undefined,
  asked: number,
  change: Change | undefined,
): Message | undefined {
  if (solution && canBeWon(state, solution) === false) {
    const advice = `No hint can win from here. ${state.turnsUsed > 0 ? 'z undoes; ' : ''}s stops and scores.`;
    return {text: asked > 0 ? advice : whyNoWin(state, solution), tone: 'warning'};
  }
  if (!change) return asked > 0 ? {text: 'Looking for the shortest win…', tone: 'muted'} : undefined;
  return {text: hintText(change, asked > 1) + (asked > 1 ? '' : ' Press t again for its value.'), tone: 'accent'};
}

/** The hint for a position. Asked for once, it names a cell; asked again, the value too. */
export function useHint(state: State, solution: Solution | undefined): Hint {
  const [asked, setAsked] = useState({state, times: 0});
  const [timedOut, setTimedOut] = useState<State>();
  const timesAsked = asked.state === state ? asked.times : 0;
  const waiting = timesAsked > 0;
  // If the proof takes too long, any win will do.
  useEffect(() => {
    const timer = waiting ? setTimeout(() => setTimedOut(state), patience) : undefined;
    return () => clearTimeout(timer);
  }, [waiting, state]);
  const ready = waiting && canBeWon(state, solution) && (solution?.proven || timedOut === state);
  const change = ready ? solution?.moves[0] : undefined;
  return {
    change,
    timesAsked,
    message: messageFor(state, solution, timesAsked, change),
    ask: () => setAsked({state, times: timesAsked + 1}),
  };
}
