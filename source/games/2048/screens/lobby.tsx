import type {ReactNode} from 'react';
import {range} from '../../../engine/lists.ts';
import {Observable} from '../../../engine/observable.ts';
import {grouped} from '../../../engine/words.ts';
import {perHost} from '../../../host/host.ts';
import {freshSeed} from '../../../io/seed.ts';
import {useHost} from '../../../ui/context.ts';
import {Form, useDraft} from '../../../ui/form.tsx';
import {useReadWhenShown} from '../../../ui/use-store.ts';
import {bestScoreIn, nameOf, type Variant} from '../rules/game-rules.ts';
import {ruleSets, type Setup, sizes} from '../rules/rules.ts';
import {firstSetup} from '../setup.ts';
import {gameTitle, rulesInBrief} from '../wording.ts';
import {Emblem} from './board.tsx';

const variantOf = perHost(host => new Observable<Variant>(firstSetup(host)));

export function Lobby({onStart}: {onStart(setup: Setup): void}): ReactNode {
  const host = useHost();
  const {values: variant, choiceOf} = useDraft(variantOf(host));
  const best = useReadWhenShown(() => host.store.bests).get(bestScoreIn(variant));
  const note =
    best === undefined ? `No best yet on ${nameOf(variant)}.` : `Your best on ${nameOf(variant)} is ${grouped(best)}.`;
  const allSizes = range(sizes.most + 1).slice(sizes.least);
  return (
    <Form
      title={gameTitle}
      subtitle="new game"
      help={rulesInBrief}
      picture={room => <Emblem width={room.width} height={Math.min(room.height, 21)} />}
      fields={[
        {label: 'Start', note, run: () => onStart({...variant, seed: freshSeed()})},
        {label: 'Size', note, spaceAbove: true, ...choiceOf('size', allSizes, size => `${size}×${size}`)},
        {
          label: 'Rules',
          note: 'With single-merge, only the first pair in a line merges.',
          ...choiceOf('rules', ruleSets),
        },
      ]}
    />
  );
}
