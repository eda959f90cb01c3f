export const sampleRate = 44_100;
export const channels = 2;

/** Just over half a memory page of sound, so that each block takes a page of the pipe in `output/short-pipe.ts`. */
export const blockFrames = 260;
export const blockSeconds = blockFrames / sampleRate;

/** About 6 ms of sound: samples from −1 to 1, left and right in turn. */
export type Block = Float32Array;

export const silentBlock = (): Block => new Float32Array(blockFrames * channels);
