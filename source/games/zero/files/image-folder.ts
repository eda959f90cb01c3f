import type {Setting} from '../../../storage/settings.ts';
import type {Store} from '../../../storage/store.ts';

/** Empty for the current folder. */
export const imageFolderSetting: Setting<string> = {
  name: 'imageFolder',
  default: '',
  accepts: value => typeof value === 'string',
};

/** Where the images go: the folder that the player named for this run, the setting's, or the current one. */
export const imageFolder = ({settings}: Store, named: string | undefined): string =>
  named ?? (settings.get(imageFolderSetting) || '.');
