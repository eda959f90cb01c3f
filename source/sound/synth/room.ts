import {type Block, channels, sampleRate} from '../format.ts';

/** Primes, so that the echoes seldom coincide. */
const pathFrames = [887, 1123, 1427, 1699, 2063, 2459, 2897, 3361];
/** The time an echo takes to fall by 60 dB. */
const reverberationSeconds = 1.9;
const trebleKept = 0.55;
const echoLevel = 0.14;

/** Sound on its way from one wall to another, growing quieter and duller. */
class Path {
  arriving = 0;
  private readonly inFlight: Float32Array;
  private readonly loss: number;
  private position = 0;

  constructor(frames: number) {
    this.inFlight = new Float32Array(frames);
    this.loss = 10 ** ((-3 * frames) / (reverberationSeconds * sampleRate));
  }

  send(sample: number): void {
    this.inFlight[this.position] = sample;
    this.position = this.position + 1 === this.inFlight.length ? 0 : this.position + 1;
    this.arriving += trebleKept * (this.loss * this.inFlight[this.position] - this.arriving);
  }
}

/** Reverberation from a feedback delay network: what arrives by each path is scattered into all of them. */
export class Room {
  private readonly paths = pathFrames.map(frames => new Path(frames));

  addEchoes(block: Block): void {
    const {paths} = this;
    for (let at = 0; at < block.length; at += channels) {
      let arrivals = 0;
      for (let index = 0; index < paths.length; index++) arrivals += paths[index].arriving;
      const scattered = (2 * arrivals) / paths.length;
      const direct = (block[at] + block[at + 1]) / 2;
      for (let index = 0; index < paths.length; index++) {
        const {arriving} = paths[index];
        // Paths alternate between the ears, and pairs of them in sign, so that the echoes surround the listener.
        block[at + (index & 1)] += echoLevel * arriving;
        paths[index].send((index & 2 ? direct : -direct) + arriving - scattered);
      }
    }
  }
}
