import * as v from 'valibot';

export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const seed = wholeNumber(0, Number.MAX_SAFE_INTEGER);
