import {channels, sampleRate} from '../format.ts';
import type {Output} from './output.ts';

const largestSample = 2 ** 15 - 1;

/** The part of `@audio/speaker` that is used here, declared so that the types check when it is not installed. */
type SpeakerPackage = {
  default(options: object): {(bytes: Buffer, done: (error: Error | null) => void): void; close(): void};
};
const packageName: string = '@audio/speaker';

/** Core Audio or WASAPI, through an optional package with a prebuilt addon. */
export async function openSpeaker(): Promise<Output> {
  const speaker: SpeakerPackage = await import(packageName);
  // Left to choose, the package would cover for a missing addon by playing to nowhere.
  const device = speaker.default({backend: 'miniaudio', sampleRate, channels, bitDepth: 16, bufferSize: 100});
  return {
    write: block =>
      new Promise((resolve, reject) => {
        const samples = new Int16Array(block.map(sample => sample * largestSample));
        device(Buffer.from(samples.buffer), error => (error ? reject(error) : resolve()));
      }),
    close: () => device.close(),
  };
}
