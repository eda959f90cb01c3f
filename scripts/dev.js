// Runs Parlour from its TypeScript, with no bytecode and no patched package. Only workers and assets are built first.
import {register} from 'tsx/esm/api';
import {buildOnDemandFiles} from './build/bundles.js';
import {version} from './build/paths.js';

await buildOnDemandFiles();
process.setSourceMapsEnabled(true);
register();
globalThis.PARLOUR_VERSION = version;
await import('../source/cli.ts');
