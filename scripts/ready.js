// Installs and builds whatever is missing or stale. It runs before any package is there, so it uses none.
import {spawnSync} from 'node:child_process';
import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const changedAt = path => statSync(join(root, path), {throwIfNoEntry: false})?.mtimeMs ?? 0;
const filesIn = folder => readdirSync(join(root, folder), {recursive: true}).map(file => join(folder, file));

function run(announcement, command) {
  console.error(announcement);
  const {status} = spawnSync(command, {cwd: root, shell: true, stdio: ['ignore', 2, 2]});
  if (status !== 0) process.exit(status ?? 1);
}

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Parlour needs Node 20 or later; this is Node ${process.versions.node}.`);
  process.exit(1);
}

// npm writes its own copy of the lock file a moment before or after ours.
const installedAt = changedAt('node_modules/.package-lock.json') + 10_000;
if (installedAt < changedAt('package-lock.json') || !changedAt('node_modules/esbuild')) {
  run('Installing packages…', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

const inputs = ['package.json', 'package-lock.json', ...filesIn('source'), ...filesIn('scripts')];
if (changedAt('dist/cli.js') < Math.max(...inputs.map(changedAt))) {
  run('Building…', 'node scripts/build.js');
}
