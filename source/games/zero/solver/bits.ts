/** A small set of whole numbers, a bit each. */
export type Bits = number;

/** The set of 0 to `count` − 1. */
export const allOf = (count: number): Bits => (1 << count) - 1;

export const has = (set: Bits, member: number): boolean => ((set >> member) & 1) === 1;

export const lowest = (set: Bits): number => 31 - Math.clz32(set & -set);

export function sizeOf(set: Bits): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function membersOf(set: Bits): number[] {
  const members: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) members.push(lowest(rest));
  return members;
}

/** For every set of places in the list, the sum of the values there. */
export function subsetSums(values: readonly number[]): Int16Array {
  const sums = new Int16Array(1 << values.length);
  for (let set = 1; set < sums.length; set++) sums[set] = sums[set & (set - 1)] + values[lowest(set)];
  return sums;
}
