import {useEffect, useMemo, useState} from 'react';
import {useSetting} from '../../../ui/use-store.ts';
import {winChances} from '../odds/win-chances.ts';
import type {State} from '../rules/rules.ts';
import {candySettings, showsChances} from '../settings.ts';

/** In milliseconds. The first frame is sent before the odds are worked out. */
const delay = 20;

/** Each seat's chance of winning: undefined if they are hidden, and null for a seat's that is not yet known. */
export function useChances(state: State): readonly (number | null)[] | undefined {
  const {setup} = state;
  const isShown = showsChances(useSetting(candySettings.odds)[0], setup.humans) && state.winner === undefined;
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setDue, delay, true);
    return () => clearTimeout(timer);
  }, []);
  const chancesIn = useMemo(() => winChances(setup), [setup]);
  return useMemo(() => {
    if (!isShown) return undefined;
    return isDue ? chancesIn(state) : state.squares.map(() => null);
  }, [isShown, isDue, chancesIn, state]);
}
