import {existsSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';

function packageRootAbove(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, 'package.json')) ? folder : packageRootAbove(folder);
}

const root = packageRootAbove(fileURLToPath(import.meta.url));

/** A file that ships with Parlour, wherever it is installed. */
export const packageFile = (...parts: string[]): string => join(root, ...parts);

/** A file from an `assets` folder of the source, or the font, which the build gathers in one folder. */
export const assetFile = (name: string): string => packageFile('dist', 'assets', name);

/** The bundle of `NAME.worker.ts`. The build checks the name. */
export const workerFile = (name: string): string => packageFile('dist', `${name}.worker.js`);
