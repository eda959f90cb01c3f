// The shape that every game has, and the server's. docs/maintainers/architecture.md draws it.
import {posix} from 'node:path';
import {scan} from './scan.js';

/** Highest first. `*` is any other folder, which holds what only one game has. */
const gameRows = [
  ['commands'],
  ['screens'],
  ['plain'],
  ['play'],
  ['review', 'print', 'files'],
  ['progress'],
  ['*'],
  ['rules'],
];
const topFiles = /^(index|setup|wording|records|race|settings)\.ts$/;

/** Such as `games/zero` and `screens`. A file at the top is a part by itself. */
function placeOf(file) {
  const [, owner, part] = /^(games\/[^/]+|server)\/([^/]+)/.exec(file) ?? [];
  return owner && {owner, part: part === 'plain.ts' ? 'plain' : part};
}

const isFile = part => part.includes('.');
function rowOf(part) {
  const row = gameRows.findIndex(names => names.includes(part));
  return row < 0 ? rowOf('*') : row;
}

function pointsUp(from, to) {
  return isFile(from) ? false : isFile(to) ? from === 'rules' : rowOf(to) < rowOf(from);
}

function fileFault(file, text, imports) {
  if (/^(games|ui)\//.test(file) && /\.visitor\b|[{,] ?visitor ?[,}]/.test(text)) {
    return 'asks whether the player is a visitor; ask what the Host can do';
  }
  const {owner, part} = placeOf(file) || {};
  if (!owner || owner === 'server') return false;
  if (isFile(part) && !topFiles.test(part)) return "belongs in a folder, not at a game's top";
  const usesReact = imports.some(({specifier, typeOnly}) => !typeOnly && /^(react|ink)\b/.test(specifier));
  return (usesReact || file.endsWith('.tsx')) && part !== 'screens' && 'uses React, so it belongs under screens';
}

/** The parts on a way from the last of `path` back to its first, if there is one. */
function circleFrom(arrows, path, seen = new Set()) {
  for (const next of arrows.get(path.at(-1))?.keys() ?? []) {
    if (next === path[0]) return [...path, next];
    const circle = !seen.has(next) && circleFrom(arrows, [...path, next], seen.add(next));
    if (circle) return circle;
  }
  return undefined;
}

/** `sources` maps each path under `source` to the file's text. */
export function shapeFaults(sources) {
  const faults = [];
  /** For each part, the parts that it imports, each with a file that does so. */
  const arrows = new Map();
  for (const [file, text] of sources) {
    const {imports} = scan(file, text);
    const fault = fileFault(file, text, imports);
    if (fault) faults.push(`source/${file}: ${fault}.`);
    const from = placeOf(file);
    for (const {specifier, line} of from ? imports : []) {
      const to = specifier.startsWith('.') && placeOf(posix.join(posix.dirname(file), specifier));
      if (to?.owner !== from.owner || to.part === from.part) continue;
      const [source, target] = [from, to].map(({owner, part}) => `${owner}/${part}`);
      if (from.owner !== 'server' && pointsUp(from.part, to.part)) {
        faults.push(`source/${file}:${line}: ${from.part} may not import ${to.part}, which is above it.`);
      } else arrows.set(source, (arrows.get(source) ?? new Map()).set(target, file));
    }
  }
  for (const part of [...arrows.keys()]) {
    const circle = circleFrom(arrows, [part]);
    if (!circle) continue;
    const files = circle.slice(1).map((next, index) => arrows.get(circle[index]).get(next));
    faults.push(
      `Folders import each other: ${circle.map(each => posix.basename(each)).join(' > ')}, in ${files.join(', ')}.`,
    );
    arrows.delete(part);
  }
  return faults;
}
