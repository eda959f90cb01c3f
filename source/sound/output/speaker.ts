import {channels, sampleRate} from '../format.ts';
import type {Output} from './output.ts';

const largestSample = 2 ** 15 - 1;
/** What the package lists when it has found no device, and would play to nowhere. */
const placeholderDevice = 'NULL Playback Device';

/** The part of `@audio/speaker` that is used here, declared so that the types check when it is not installed. */
type SpeakerPackage = {
  devices(options: object): Promise<{name: string}[]>;
  default(options: object): {(bytes: Buffer, done: (error: Error | null) => void): void; close(): void};
};
const packageName: string = '@audio/speaker';

/** Core Audio or WASAPI, through an optional package with a prebuilt addon. */
export async function openSpeaker(): Promise<Output> {
  const speaker: SpeakerPackage = await import(packageName);
  // Left to choose, the package would fall back on silence and report success.
  const backend = 'miniaudio';
  const devices = await speaker.devices({backend});
  if (devices.some(({name}) => name === placeholderDevice)) throw new Error('There is no sound device');
  const device = speaker.default({backend, sampleRate, channels, bitDepth: 16, bufferSize: 100});
  return {
    write: block =>
      new Promise((resolve, reject) => {
        const samples = new Int16Array(block.map(sample => sample * largestSample));
        device(Buffer.from(samples.buffer), error => (error ? reject(error) : resolve()));
      }),
    close: () => device.close(),
  };
}
