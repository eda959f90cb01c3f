/** 0, 1, … up to `length` − 1. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  // `Array.from` takes several times as long, which shows in the first frame.
  for (let index = 0; index + 1 <= length; index++) numbers.push(index);
  return numbers;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The item `steps` after `current`, going round at either end. */
export function cycle<Item>(items: readonly Item[], current: Item, steps: number): Item {
  return items[(((items.indexOf(current) + steps) % items.length) + items.length) % items.length];
}
