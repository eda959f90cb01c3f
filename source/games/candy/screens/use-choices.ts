import {basename} from 'node:path';
import {Observable} from '../../../engine/observable.ts';
import {perHost} from '../../../host/host.ts';
import {useHost} from '../../../ui/context.ts';
import {type Draft, type Field, useDraft} from '../../../ui/form.tsx';
import {editions} from '../rules/layout.ts';
import {type Choices, choicesFromFlags} from '../setup.ts';

const choicesOf = perHost(host => new Observable(choicesFromFlags(host)));

/** The choices that the lobby and the simulator share. */
export const useChoices = (): Draft<Choices> => useDraft(choicesOf(useHost()));

/** The fields that a game and a simulation have in common. `files` are the layout files to offer. */
export const ruleFields = ({choiceOf}: Draft<Choices>, files: readonly string[]): Field[] => [
  {
    label: 'Board',
    note: 'Three editions, each with its own path and deck.',
    ...choiceOf('layout', [...new Set([...editions, ...files])], name => basename(name)),
  },
  {
    label: 'Forward only',
    note: 'A picture card for a square behind is discarded.',
    ...choiceOf('forwardOnly', [false, true]),
  },
  {
    label: 'End exact',
    note: 'A card that would go past the castle is discarded.',
    ...choiceOf('endExact', [false, true]),
  },
];
