import {spawnSync} from 'node:child_process';
import {readdirSync} from 'node:fs';
import {cpus} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const folder = fileURLToPath(new URL('.', import.meta.url));
const known = readdirSync(folder).flatMap(file => file.match(/^(.+)\.bench\.ts$/)?.[1] ?? []);
// `serve:race` runs one scenario of a benchmark that has several.
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find(name => !known.includes(name.split(':')[0]));
if (unknown) {
  console.error(`No benchmark is called ${unknown}. Choose from: ${known.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n## ${name}`);
  const [file, ...scenario] = name.split(':');
  // A process each, so that one benchmark's heap and compiled code cannot colour the next.
  const {status} = spawnSync(process.execPath, ['--import', 'tsx', join(folder, `${file}.bench.ts`), ...scenario], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
