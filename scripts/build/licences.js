import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** The bundles hold copies of other packages, so their notices go with them. */
export function licencesOf(root, inputs) {
  const packages = new Set(inputs.flatMap(input => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = [...packages].sort().map(folder => {
    const {name, license} = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find(each => /^licen[cs]e/i.test(each));
    return `${name} (${license})\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : ''}`;
  });
  return notices.join('\n\n');
}
