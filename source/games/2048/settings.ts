import {choiceSetting} from '../../storage/settings.ts';
import {paletteNames} from './art/palettes.ts';

/** In moves a second. */
export const autoplaySpeed = choiceSetting<number>('autoplaySpeed', 8, [1, 2, 4, 8, 16, 32, 64]);

export const tilePalette = choiceSetting('tilePalette', 'spectrum', paletteNames);

export const wasdKeys = choiceSetting('wasdKeys', false, [false, true]);
