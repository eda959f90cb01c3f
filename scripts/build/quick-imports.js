// Two ways to make imports in the start-up script cheaper. Neither changes what is imported.
import {createRequire} from 'node:module';
import {root} from './paths.js';

const require = createRequire(import.meta.url);

/** React is CommonJS, so every module that imports it would make its own copy of the exports. They share one instead. */
export const importReactOnce = {
  name: 'import-react-once',
  setup(bundler) {
    bundler.onResolve({filter: /^react(\/jsx-runtime)?$/}, ({path, kind}) =>
      kind === 'import-statement' ? {path, namespace: 'shared'} : undefined,
    );
    bundler.onLoad({filter: /./, namespace: 'shared'}, ({path}) => ({
      contents: `const all = require('${path}'); export default all; export const {${Object.keys(require(path))}} = all;`,
      resolveDir: root,
    }));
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
