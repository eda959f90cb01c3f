import {chmodSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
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

/** The bundle holds copies of other packages, so their notices go with it. */
function licencesOf(inputs) {
  const packages = new Set(inputs.flatMap(input => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = [...packages].sort().map(folder => {
    const {name, license} = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find(each => /^licen[cs]e/i.test(each));
    return `${name} (${license})\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : ''}`;
  });
  return notices.join('\n\n');
}

rmSync(join(root, 'dist'), {recursive: true, force: true});
const {metafile} = await build({
  absWorkingDir: root,
  entryPoints: ['cli.ts', ...workers].map(file => ({in: join('source', file), out: basename(file, '.ts')})),
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
  external: ['@audio/speaker'],
  define: {
    'process.env.NODE_ENV': '"production"',
    PARLOUR_VERSION: JSON.stringify(version),
    // Yoga would fetch its own inlined WebAssembly, and loading Node's HTTP client is a fifth of the start-up.
    fetch: 'undefined',
  },
  banner: {
    js: "import {createRequire as makeRequire} from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  plugins: [withoutDevtools],
  logLevel: 'warning',
});
writeFileSync(join(root, 'dist', 'LICENSES.txt'), licencesOf(Object.keys(metafile.inputs)));
chmodSync(join(root, 'dist', 'cli.js'), 0o755);
