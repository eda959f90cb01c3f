import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const dist = (...parts) => join(root, 'dist', ...parts);

/** The files under `source` whose paths, written with forward slashes, match. */
export const sourceFiles = pattern =>
  readdirSync(join(root, 'source'), {recursive: true})
    .filter(file => pattern.test(file.replaceAll('\\', '/')))
    .map(file => join(root, 'source', file));
