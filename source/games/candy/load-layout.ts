import {existsSync} from 'node:fs';
import {Problem} from '../../engine/problem.ts';
import {listed, quoted} from '../../engine/words.ts';
import {packageFile} from '../../io/package-files.ts';
import {parseFile} from '../../io/text-file.ts';
import {editions} from './rules/editions.ts';
import {type Layout, parseLayout} from './rules/layout.ts';

export {editions};

/** An edition by its name, or else a layout file by its path. */
export function loadLayout(nameOrPath: string): Layout {
  const edition = editions.find(name => name === nameOrPath.toLowerCase());
  if (edition) return parseFile(packageFile('boards', 'candy', `${edition}.json`), parseLayout);
  if (!/[./\\]/.test(nameOrPath) && !existsSync(nameOrPath)) {
    throw new Problem(`No layout is called ${quoted(nameOrPath)}. Choose ${listed([...editions, 'a file'], 'or')}.`);
  }
  return parseFile(nameOrPath, parseLayout);
}
