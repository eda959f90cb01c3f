#!/usr/bin/env node
// Runs the program from bytecode, because compiling it takes as long as the rest of a start.
import {accessSync, constants, mkdirSync} from 'node:fs';
import {join} from 'node:path';
import type {Script} from 'node:vm';
import {compile, loadBytecode, run} from './bytecode.ts';

/** Beside the script, or in the user's cache where the package is read-only. */
function bytecodeFolders(): string[] {
  const {XDG_CACHE_HOME, LOCALAPPDATA, HOME} = process.env;
  const cache = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, '.cache'));
  return cache ? [__dirname, join(cache, 'parlour')] : [__dirname];
}

function makeBytecode(folder: string): Script | undefined {
  // V8 accepts bytecode only under the flags that made it, so a start with flags of its own does without.
  if (process.execArgv.length > 0 || process.env.NODE_OPTIONS) return undefined;
  try {
    mkdirSync(folder, {recursive: true});
    accessSync(folder, constants.W_OK);
  } catch {
    return undefined;
  }
  const options = {stdio: 'ignore', timeout: 30_000, windowsHide: true};
  require('node:child_process').spawnSync(process.execPath, [join(__dirname, 'warm-up.js'), folder], options);
  return loadBytecode(folder) ?? compile();
}

function findScript(): Script {
  for (const attempt of [loadBytecode, makeBytecode]) {
    for (const folder of bytecodeFolders()) {
      const script = attempt(folder);
      if (script) return script;
    }
  }
  return compile();
}

run(findScript(), require);
