import {choiceSetting} from '../../storage/settings.ts';

/** In moves a second. */
export const autoplaySpeed = choiceSetting<number>('autoplaySpeed', 8, [1, 2, 4, 8, 16, 32, 64]);
