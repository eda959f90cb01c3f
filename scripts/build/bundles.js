import {chmodSync, copyFileSync, mkdirSync, readFileSync} from 'node:fs';
import {createRequire, isBuiltin} from 'node:module';
import {basename, join} from 'node:path';
import {build} from 'esbuild';
import {patchPackages} from './patches.js';
import {dist, root, sourceFiles} from './paths.js';
import {loadSeparately, optionalAddons, packageData, separatePackages} from './separate-packages.js';
import {checkWorkerNames, workerName} from './workers.js';

const {resolve} = createRequire(import.meta.url);

/** Returns the files that went into the bundles. */
async function bundle(options) {
  const {metafile} = await build({
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifySyntax: true,
    minifyWhitespace: true,
    // Short lines, so that a crash quotes a line and not the whole program.
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  return Object.keys(metafile.inputs);
}

/** Only a plain script can have bytecode, and a script cannot import, so Node's own modules are required. */
const requireBuiltins = {
  name: 'require-builtins',
  setup(bundler) {
    bundler.onResolve({filter: /^[\w:/]+$/}, ({path}) => (isBuiltin(path) ? {path, namespace: 'builtin'} : undefined));
    bundler.onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({
      contents: `module.exports = nodeRequire('${path}');`,
    }));
  },
};

/** `dist/program.js`, which is `cli.ts` as one function, and `dist/cli.js`, which runs it. */
export async function buildProgram() {
  const inputs = await bundle({
    entryPoints: ['source/cli.ts'],
    outfile: dist('program.js'),
    plugins: [requireBuiltins, loadSeparately, patchPackages],
    banner: {js: "(async (nodeRequire, programUrl) => {'use strict';"},
    footer: {js: '})'},
    define: {
      'import.meta.url': 'programUrl',
      'process.env.NODE_ENV': '"production"',
    },
  });
  await bundle({entryPoints: ['source/start.ts'], outfile: dist('cli.js')});
  chmodSync(dist('cli.js'), 0o755);
  return inputs;
}

function buildWorkers() {
  const workers = sourceFiles(/\.worker\.ts$/);
  checkWorkerNames(workers, new Map(sourceFiles(/\.tsx?$/).map(file => [file, readFileSync(file, 'utf8')])));
  return bundle({
    entryPoints: workers.map(file => ({in: file, out: `${workerName(file)}.worker`})),
    outdir: dist(),
    plugins: [requireBuiltins, loadSeparately],
    banner: {js: "const nodeRequire = (await import('node:module')).createRequire(import.meta.url);"},
    external: ['@audio/speaker'],
  });
}

function buildSeparatePackages() {
  mkdirSync(dist('packages'), {recursive: true});
  for (const file of packageData) copyFileSync(join(root, 'node_modules', file), dist('packages', basename(file)));
  return bundle({
    entryPoints: separatePackages.map(name => ({in: resolve(name), out: name})),
    outdir: dist('packages'),
    outExtension: {'.js': '.cjs'},
    format: 'cjs',
    external: optionalAddons,
    banner: {js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;"},
    define: {'import.meta.url': 'bundleUrl'},
  });
}

function copyAssets() {
  const assets = [...sourceFiles(/(^|\/)assets\/[^/]+$/), resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')];
  mkdirSync(dist('assets'), {recursive: true});
  for (const file of assets) copyFileSync(file, dist('assets', basename(file)));
  return assets.map(file => file.replace(root, '').replaceAll('\\', '/'));
}

/** Everything that is read only when it is needed: workers, large packages and assets. */
export const buildOnDemandFiles = async () =>
  (await Promise.all([buildWorkers(), buildSeparatePackages(), copyAssets()])).flat();
