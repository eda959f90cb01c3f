import {chmodSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire, isBuiltin} from 'node:module';
import {basename, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {setFlagsFromString} from 'node:v8';
import {Script} from 'node:vm';
import {build} from 'esbuild';
import {licencesOf} from './licences.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = name => join(root, 'dist', name);
const {version} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const workers = readdirSync(join(root, 'source'), {recursive: true}).filter(file => file.endsWith('.worker.ts'));
const textWidth = join(root, 'source', 'terminal', 'text-width.ts');

const common = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifySyntax: true,
  minifyWhitespace: true,
  // Short lines, so that a crash quotes a line and not the whole program.
  lineLimit: 200,
  metafile: true,
  logLevel: 'warning',
};

/** Only a plain script can have bytecode, and a script cannot import. */
const asScript = {
  name: 'as-script',
  setup(bundler) {
    bundler.onResolve({filter: /^[\w:/]+$/}, ({path}) => (isBuiltin(path) ? {path, namespace: 'builtin'} : undefined));
    bundler.onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({
      contents: `module.exports = builtin('${path}');`,
    }));
    bundler.onLoad({filter: /ink[\\/]build[\\/]devtools\.js$/}, () => ({contents: ''}));
  },
};

function bytecodeOf(filename) {
  // V8 would otherwise compile each function only when it is first called, and leave it out.
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(filename, 'utf8'), {filename});
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

rmSync(dist(''), {recursive: true, force: true});
const program = await build({
  ...common,
  entryPoints: ['source/cli.ts'],
  outfile: dist('program.js'),
  plugins: [asScript],
  alias: {'string-width': textWidth, 'real-string-width': createRequire(import.meta.url).resolve('string-width')},
  inject: [textWidth],
  banner: {js: "(async (builtin, programUrl) => {'use strict';"},
  footer: {js: '})'},
  legalComments: 'none',
  define: {
    'import.meta.url': 'programUrl',
    'process.env.NODE_ENV': '"production"',
    PARLOUR_VERSION: JSON.stringify(version),
    // Yoga would fetch its own inlined WebAssembly, and loading Node's HTTP client for that is slow.
    fetch: 'undefined',
  },
});
writeFileSync(dist(`${process.version}-${process.platform}-${process.arch}.bytecode`), bytecodeOf(dist('program.js')));
writeFileSync(dist('LICENSES.txt'), licencesOf(root, Object.keys(program.metafile.inputs)));

await build({
  ...common,
  entryPoints: [
    {in: 'source/start.ts', out: 'cli'},
    ...workers.map(file => ({in: join('source', file), out: basename(file, '.ts')})),
  ],
  outdir: 'dist',
  external: ['@audio/speaker'],
});
chmodSync(dist('cli.js'), 0o755);
