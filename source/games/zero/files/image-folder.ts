import type {Store} from '../../../storage/store.ts';

import {imageFolderSetting} from '../settings.ts';

export {imageFolderSetting};

/** Where the images go: the folder that the player named for this run, the setting's, or the current one. */
export const imageFolder = ({settings}: Store, named: string | undefined): string =>
  named ?? (settings.get(imageFolderSetting) || '.');
