import type {Setting} from '../../storage/settings.ts';

/** Empty for the current folder. */
export const imageFolderSetting: Setting<string> = {
  name: 'imageFolder',
  default: '',
  accepts: value => typeof value === 'string',
};
