import {arrows, type Binding} from '../../../ui/bindings.ts';
import type {Direction} from '../rules/rules.ts';

/** The keys that depend on whether `a` and `d` are used for moving. */
export type MovableKeys = {readonly autoplay: string; readonly volumeDown: string};

export const movableKeys = (wasd: boolean): MovableKeys =>
  wasd ? {autoplay: 'p', volumeDown: 'i'} : {autoplay: 'a', volumeDown: 'd'};

const wasdDirections: Readonly<Record<string, Direction>> = {w: 'up', a: 'left', s: 'down', d: 'right'};

export function moveBinding(wasd: boolean, move: (direction: Direction) => void): Binding {
  const binding = arrows('move', move);
  if (!wasd) return binding;
  return {
    ...binding,
    keys: [...binding.keys, ...Object.keys(wasdDirections)],
    shownAs: 'wasd',
    help: 'move; also the arrows',
    run: key => (key in wasdDirections ? move(wasdDirections[key]) : binding.run(key)),
  };
}
