import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** For code that a package holds under a licence other than its own. */
const otherLicences = {'@jsquash/jpeg': 'codec/LICENSE.codec.md'};

/** The bundles hold copies of other packages, so their notices go with them. */
export function licencesOf(root, inputs) {
  const packages = new Set(inputs.flatMap(input => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = [...packages].sort().map(folder => {
    const {name, license} = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find(each => /^licen[cs]e/i.test(each));
    const texts = [file ?? [], otherLicences[name] ?? []]
      .flat()
      .map(each => readFileSync(join(root, folder, each), 'utf8'));
    return `${name} (${license})\n\n${texts.join('\n\n')}`;
  });
  return notices.join('\n\n');
}
