// Runs Parlour from its TypeScript, with no bytecode and no patched package. Only workers and assets are built first.
import {register} from 'tsx/esm/api';
import {buildOnDemandFiles} from './build/bundles.js';

await buildOnDemandFiles();
process.setSourceMapsEnabled(true);
register();
await import('../source/cli.ts');
