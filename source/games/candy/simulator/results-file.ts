import {batchSize} from './simulator.ts';
import type {Summary} from './summary.ts';

export const summaryRows = ({min, max, mean}: Summary): string =>
  `Min,${min}\nMax,${max}\nAverage,${Number(mean.toFixed(6))}\nGame,Turns\n`;

const [zero, comma, newline] = [...'0,\n'].map(character => character.charCodeAt(0));
const longestRow = '1000000000,100000\n'.length;

/** Memory for a batch's rows. It is shared and reused, because copies sent between threads would need collecting. */
export const newRowSpace = (): Uint8Array => new Uint8Array(new SharedArrayBuffer(batchSize * longestRow));

/** A row a game, numbered from `firstGame`. Written as bytes, last to first: strings would take many times as long. */
export function gameRows(lengths: Int32Array, firstGame: number, bytes: Uint8Array): Uint8Array {
  let from = bytes.length;
  const prepend = (value: number, separator: number): void => {
    bytes[--from] = separator;
    for (let rest = value; rest > 0; rest = (rest / 10) | 0) bytes[--from] = zero + (rest % 10);
  };
  for (let game = lengths.length - 1; game >= 0; game--) {
    prepend(lengths[game], newline);
    prepend(firstGame + game, comma);
  }
  return bytes.subarray(from);
}
