import {Fader} from './fader.ts';
import {type Block, blockSeconds, silentBlock} from './format.ts';
import type {OpenOutput, Output} from './output/output.ts';

/** An untried output gets silence first, so that one which fails takes none of the tune with it. */
const trialSeconds = 0.2;
/** Silence follows a fade until the fade has surely been heard; then the device is let go. */
const lingerSeconds = 0.6;
/** An output that lasted this long was sound, so its loss is a reason to try them all again. */
const soundOutputSeconds = 5;

type Parts = {outputs: readonly OpenOutput[]; nextBlock(): Block; onUnavailable(): void};

/** Feeds the first output that works while the volume is up, and rests with nothing open while it is not. */
export class Playback {
  private readonly fader = new Fader();
  private candidates: readonly OpenOutput[];
  private secondsOnCandidate = 0;
  private running = false;

  constructor(private readonly parts: Parts) {
    this.candidates = parts.outputs;
  }

  setVolume(volume: number): void {
    this.fader.setVolume(volume);
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    while (!this.fader.silent) {
      const [open] = this.candidates;
      if (!open) return this.parts.onUnavailable();
      await this.playThrough(open).catch(() => this.moveOn());
    }
    this.running = false;
  }

  private async playThrough(open: OpenOutput): Promise<void> {
    const output = await open();
    try {
      while (this.secondsOnCandidate < trialSeconds) await this.write(output, silentBlock());
      for (let silentSeconds = 0; silentSeconds < lingerSeconds; ) {
        const {silent} = this.fader;
        silentSeconds = silent ? silentSeconds + blockSeconds : 0;
        await this.write(output, silent ? silentBlock() : this.fader.apply(this.parts.nextBlock()));
      }
    } finally {
      output.close();
    }
  }

  private write(output: Output, block: Block): Promise<void> {
    this.secondsOnCandidate += blockSeconds;
    return output.write(block);
  }

  private moveOn(): void {
    this.candidates = this.secondsOnCandidate > soundOutputSeconds ? this.parts.outputs : this.candidates.slice(1);
    this.secondsOnCandidate = 0;
    this.fader.cut();
  }
}
