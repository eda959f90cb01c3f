import {chmodSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {basename, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const {version} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const workers = readdirSync(join(root, 'source'), {recursive: true}).filter(file => file.endsWith('.worker.ts'));

const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onLoad({filter: /ink[\\/]build[\\/]devtools\.js$/}, () => ({contents: ''}));
  },
};

rmSync(join(root, 'dist'), {recursive: true, force: true});
await build({
  absWorkingDir: root,
  entryPoints: ['cli.ts', ...workers].map(file => ({in: join('source', file), out: basename(file, '.ts')})),
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['@audio/speaker'],
  define: {'process.env.NODE_ENV': '"production"', PARLOUR_VERSION: JSON.stringify(version)},
  banner: {
    js: "import {createRequire as makeRequire} from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  plugins: [withoutDevtools],
  logLevel: 'warning',
});
chmodSync(join(root, 'dist', 'cli.js'), 0o755);
