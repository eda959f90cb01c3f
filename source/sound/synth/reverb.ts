import {type Block, channels, sampleRate} from '../format.ts';

/** Primes, so that the echoes seldom coincide. */
const delayFrames = [887, 1123, 1427, 1699, 2063, 2459, 2897, 3361];
/** The time an echo takes to fall by 60 dB. */
const reverberationSeconds = 1.9;
const trebleKept = 0.55;
const echoLevel = 0.14;

/** A delay that makes the sound quieter and duller. */
class DelayLine {
  arriving = 0;
  private readonly buffer: Float32Array;
  private readonly loss: number;
  private position = 0;

  constructor(frames: number) {
    this.buffer = new Float32Array(frames);
    this.loss = 10 ** ((-3 * frames) / (reverberationSeconds * sampleRate));
  }

  send(sample: number): void {
    this.buffer[this.position] = sample;
    this.position = this.position + 1 === this.buffer.length ? 0 : this.position + 1;
    this.arriving += trebleKept * (this.loss * this.buffer[this.position] - this.arriving);
  }
}

/** Reverberation from a feedback delay network: what arrives by each delay line is mixed into all of them. */
export class Reverb {
  private readonly lines = delayFrames.map(frames => new DelayLine(frames));

  apply(block: Block): void {
    const {lines} = this;
    for (let at = 0; at < block.length; at += channels) {
      let arrivals = 0;
      for (let index = 0; index < lines.length; index++) arrivals += lines[index].arriving;
      const scattered = (2 * arrivals) / lines.length;
      const direct = (block[at] + block[at + 1]) / 2;
      for (let index = 0; index < lines.length; index++) {
        const {arriving} = lines[index];
        // The lines alternate between the ears, and pairs of them in sign, so that the echoes surround the listener.
        block[at + (index & 1)] += echoLevel * arriving;
        lines[index].send((index & 2 ? direct : -direct) + arriving - scattered);
      }
    }
  }
}
