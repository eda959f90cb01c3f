import {type Block, channels, sampleRate} from './format.ts';

const glideSeconds = 0.008;
const glidePerFrame = 1 / (glideSeconds * sampleRate);
const inaudibleGain = 1e-5;

/** The volume control. It glides to each new setting, because a jump would click. */
export class Fader {
  private gain = 0;
  private wantedGain = 0;

  get silent(): boolean {
    return this.wantedGain === 0 && this.gain < inaudibleGain;
  }

  /** From 0 to 100, on a curve that lets the ear tell the quiet steps apart as well as the loud ones. */
  setVolume(volume: number): void {
    this.wantedGain = (volume / 100) ** 1.5;
  }

  /** Drops to nothing, so that whatever comes next fades in. */
  cut(): void {
    this.gain = 0;
  }

  apply(block: Block): Block {
    for (let at = 0; at < block.length; at += channels) {
      this.gain += (this.wantedGain - this.gain) * glidePerFrame;
      block[at] *= this.gain;
      block[at + 1] *= this.gain;
    }
    return block;
  }
}
