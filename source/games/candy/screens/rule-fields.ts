import {basename} from 'node:path';
import {choiceFor, type Field} from '../../../app/form.tsx';
import type {Choices} from '../choices.ts';

/** The fields that a game and a simulation have in common. */
export const ruleFields = (choices: Choices, layouts: readonly string[]): Field[] => [
  {
    label: 'Board',
    note: 'Three editions, each with its own path and deck.',
    ...choiceFor(choices, 'layout', layouts, name => basename(name)),
  },
  {
    label: 'Forward only',
    note: 'A picture card for a square behind is discarded.',
    ...choiceFor(choices, 'forwardOnly', [false, true]),
  },
  {
    label: 'End exact',
    note: 'A card that would go past the castle is discarded.',
    ...choiceFor(choices, 'endExact', [false, true]),
  },
];
