import {existsSync, readdirSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {tryTo} from './failure.ts';

const hasWildcard = (path: string): boolean => /[*?]/.test(path.replace(/^\\\\\?\\/, ''));

function matches(pattern: string): string[] {
  if (!hasWildcard(pattern)) return existsSync(pattern) ? [pattern] : [];
  const literal = basename(pattern).replace(/[^\p{L}\p{N}*?]/gu, character => `\\${character}`);
  const name = new RegExp(`^${literal.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, 'i');
  return matches(dirname(pattern)).flatMap(folder => {
    const names: string[] = [];
    tryTo(() => names.push(...readdirSync(folder)));
    return names
      .filter(each => name.test(each))
      .sort()
      .map(each => join(folder, each));
  });
}

/** The files that `*` and `?` stand for, which Windows' shells leave to the program. A word that matches none is kept. */
export function expandWildcards(word: string): string[] {
  const paths = hasWildcard(word) ? matches(word) : [];
  return paths.length > 0 ? paths : [word];
}
