import {range} from '../engine/lists.ts';
import {depths} from '../graphics/depth.ts';
import {choiceSetting} from './settings.ts';

export const volumeStep = 5;
const volumes = range(100 / volumeStep + 1).map(step => step * volumeStep);

/** The settings that belong to no one game. */
export const commonSettings = {
  colours: choiceSetting('colours', 'auto', ['auto', ...depths]),
  background: choiceSetting('background', 'auto', ['auto', 'dark', 'light']),
  drawing: choiceSetting('drawing', 'auto', ['auto', 'unicode', 'ascii']),
  marks: choiceSetting('marks', false, [false, true]),
  animation: choiceSetting('animation', true, [true, false]),
  mouse: choiceSetting('mouse', true, [true, false]),
  musicEverywhere: choiceSetting('musicEverywhere', false, [false, true]),
  volume: choiceSetting('volume', 50, volumes),
  muted: choiceSetting('muted', false, [false, true]),
};
