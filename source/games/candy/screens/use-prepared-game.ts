import {useEffect} from 'react';
import {useRoom, useTheme} from '../../../ui/context.ts';
import {loadLayout} from '../files/load-layout.ts';
import {solveRace} from '../odds/win-chances.ts';
import {editions} from '../rules/layout.ts';
import {arrangementOf, backdropOf} from '../scene/board.ts';
import type {Choices} from '../setup.ts';
import {boardSizeIn} from './player-panels.tsx';

/** In milliseconds. Keys are handled between the steps. */
const gap = 10;

/** Fills the caches that a game on the chosen edition will read, so that the key that starts it does not wait. */
export function usePreparedGame({layout: name, forwardOnly, endExact}: Choices): void {
  const [room, theme] = [useRoom(), useTheme()];
  useEffect(() => {
    if (!editions.some(edition => edition === name)) return undefined;
    const [layout, size] = [loadLayout(name), boardSizeIn(room)];
    const steps = [
      () => arrangementOf(layout, size, theme),
      () => backdropOf(layout, size, theme),
      () => solveRace(layout, {forwardOnly, endExact}),
    ];
    let timer = setTimeout(function runStep() {
      steps.shift()?.();
      if (steps.length > 0) timer = setTimeout(runStep, gap);
    }, gap);
    return () => clearTimeout(timer);
  }, [name, forwardOnly, endExact, room, theme]);
}
