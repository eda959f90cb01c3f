import {type Block, blockSeconds} from './format.ts';
import {synthesise} from './synth/synthesise.ts';
import {ease} from './synth/voice.ts';
import {lamplight} from './tunes/lamplight.ts';
import {perform, type Tune} from './tunes/performance.ts';
import {reedsAtDusk} from './tunes/reeds-at-dusk.ts';

export const tunes: readonly Tune[] = [reedsAtDusk, lamplight];

/** A skipped tune fades out, because a cut would click. */
const fadeBlocks = Math.round(0.08 / blockSeconds);

/** Plays the tunes in turn, for ever, with a new performance each time. */
export class Playlist {
  private readonly blocks = this.play();
  private skips = 0;

  constructor(private readonly onTune: (title: string) => void) {}

  nextBlock(): Block {
    return this.blocks.next().value;
  }

  skip(): void {
    this.skips++;
  }

  private *play(): Generator<Block, never> {
    for (let round = 0; ; round++) {
      for (const tune of tunes) {
        this.onTune(tune.title);
        yield* this.untilSkipped(synthesise(perform(tune, round), tune.instrument));
        this.skips = Math.max(0, this.skips - 1);
      }
    }
  }

  private *untilSkipped(blocks: Iterable<Block>): Generator<Block, void> {
    let faded = 0;
    for (const block of blocks) {
      if (this.skips === 0) yield block;
      else {
        yield block.map((sample, at) => sample * ease(faded + at / block.length, fadeBlocks, 0));
        if (++faded === fadeBlocks) return;
      }
    }
  }
}
