import type {Binding} from '../ui/bindings.ts';

export type Travel = 'undo' | 'redo' | 'restart';

/** Undo, redo and restart, on the same keys in every game. */
export const historyBindings = (travel: (action: Travel) => void): Binding[] => [
  {keys: ['z', 'backspace'], label: 'undo', help: 'undo; also Backspace', run: () => travel('undo')},
  {keys: ['y'], help: 'redo', run: () => travel('redo')},
  {keys: ['r'], help: 'restart; y brings moves back', run: () => travel('restart')},
];

export const travelNotes: Readonly<Record<Travel, string>> = {
  undo: 'Undone; y redoes it.',
  redo: 'Redone.',
  restart: 'Back at the start; y redoes each move.',
};
