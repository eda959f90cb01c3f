import {join, resolve} from 'node:path';
import envPaths from 'env-paths';
import {Bests} from './bests.ts';
import {Results} from './results.ts';
import {Saves} from './saves.ts';
import {Settings} from './settings.ts';
import {formatVersion, type Warn} from './stored-file.ts';

/** All that Parlour remembers. Nothing in it throws: trouble goes to `warn`, and the game goes on. */
export type Store = {
  readonly saves: Saves;
  readonly results: Results;
  readonly bests: Bests;
  readonly settings: Settings;
  readonly warn: Warn;
};

/** Reads and creates nothing until it is used. Each warning is given once. */
export function openStore(report: Warn, home: string | undefined): Store {
  const {data, config} = home ? {data: resolve(home), config: resolve(home)} : envPaths('parlour', {suffix: ''});
  const given = new Set<string>();
  const warn: Warn = message => {
    if (!given.has(message)) report(message);
    given.add(message);
  };
  return {
    saves: new Saves(join(data, 'saves'), warn),
    results: new Results(join(data, 'records'), warn),
    bests: new Bests(join(data, `bests-v${formatVersion}`), warn),
    settings: new Settings(join(config, 'settings'), warn),
    warn,
  };
}
