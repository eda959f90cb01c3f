import type {Block} from './format.ts';
import {synthesise} from './synth/synthesise.ts';
import {lamplight} from './tunes/lamplight.ts';
import {perform} from './tunes/performance.ts';
import {reedsAtDusk} from './tunes/reeds-at-dusk.ts';
import type {Tune} from './tunes/tune.ts';

export const tunes: readonly Tune[] = [reedsAtDusk, lamplight];

/** The tunes in turn, for ever, each performed afresh. */
export function* recital(announce: (title: string) => void): Generator<Block, never> {
  for (let round = 0; ; round++) {
    for (const tune of tunes) {
      announce(tune.title);
      yield* synthesise(perform(tune, round), tune.instrument);
    }
  }
}
