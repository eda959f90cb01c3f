// Two ways to make imports in the start-up script cheaper. Neither changes what is imported.
import {createRequire} from 'node:module';
import {root} from './paths.js';

const require = createRequire(import.meta.url);

/** These are CommonJS, so every module that imports one would make its own copy of the exports. They share one. */
export const shareExports = {
  name: 'share-exports',
  setup(bundler) {
    bundler.onResolve({filter: /^(react|react\/jsx-runtime|node:process)$/}, ({path, kind}) =>
      kind === 'import-statement' ? {path, namespace: 'shared'} : undefined,
    );
    bundler.onLoad({filter: /./, namespace: 'shared'}, ({path}) => {
      // Reading every member of `process` would open its streams.
      const names = path === 'node:process' ? ['cwd', 'env'] : Object.keys(require(path));
      const contents = `const all = require('${path}'); export default all; export const {${names}} = all;`;
      return {contents, resolveDir: root};
    });
  },
};

/** These modules of Node's are not needed for a first frame, so each is loaded when one of its exports is first read. */
export const deferBuiltins = {
  name: 'defer-builtins',
  setup(bundler) {
    const filter = /^(node:)?(child_process|crypto|readline|worker_threads|zlib)$/;
    bundler.onResolve({filter}, ({path, namespace}) =>
      namespace === 'deferred'
        ? {path, external: true}
        : {path: path.replace(/^(node:)?/, 'node:'), namespace: 'deferred'},
    );
    bundler.onLoad({filter: /./, namespace: 'deferred'}, ({path}) => {
      const getters = Object.keys(require(path)).map(name => `get ${name}() { return require('${path}').${name}; }`);
      return {contents: `module.exports = {${getters}};`};
    });
  },
};
