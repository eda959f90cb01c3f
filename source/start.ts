#!/usr/bin/env node
// Runs `cli.ts`, which the build leaves beside this file as one function. Compiling it takes as long as the rest of a
// start, so the first start on each version of Node keeps the bytecode for the next.
import {accessSync, constants, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {Script} from 'node:vm';

const require = createRequire(import.meta.url);
const filename = fileURLToPath(new URL('program.js', import.meta.url));
const source = readFileSync(filename);
const bytecodeName = `${process.version}-${process.platform}-${process.arch}.bytecode`;

/** Beside the script, or in the user's cache where the package is read-only. */
function* bytecodeFolders(): Generator<string> {
  yield dirname(filename);
  const {XDG_CACHE_HOME, LOCALAPPDATA, HOME} = process.env;
  const cache = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, '.cache'));
  if (cache) yield join(cache, 'parlour');
}

/** V8 checks only the length of a script, so the file begins with the whole script that it was made from. */
function loadBytecode(folder: string): Script | undefined {
  try {
    const kept = readFileSync(join(folder, bytecodeName));
    if (!source.equals(kept.subarray(0, source.length))) return undefined;
    const script = new Script(source.toString(), {filename, cachedData: kept.subarray(source.length)});
    return script.cachedDataRejected ? undefined : script;
  } catch {
    return undefined;
  }
}

function makeBytecode(folder: string): Script | undefined {
  const draft = join(folder, `${bytecodeName}.${process.pid}`);
  try {
    mkdirSync(folder, {recursive: true});
    accessSync(folder, constants.W_OK);
  } catch {
    return undefined;
  }
  // V8 would otherwise compile each function only when it is first called, and leave it out.
  const {setFlagsFromString} = require('node:v8');
  setFlagsFromString('--no-lazy');
  // After rejecting old bytecode, V8 holds a lazily compiled copy, which it must not reuse.
  setFlagsFromString('--no-compilation-cache');
  const script = new Script(source.toString(), {filename});
  setFlagsFromString('--compilation-cache');
  setFlagsFromString('--lazy');
  try {
    writeFileSync(draft, Buffer.concat([source, script.createCachedData()]), {flush: true});
    renameSync(draft, join(folder, bytecodeName));
  } catch {
    rmSync(draft, {force: true});
  }
  return script;
}

function compile(): Script {
  for (const attempt of [loadBytecode, makeBytecode]) {
    for (const folder of bytecodeFolders()) {
      const script = attempt(folder);
      if (script) return script;
    }
  }
  return new Script(source.toString(), {filename});
}

await compile().runInThisContext()(require, import.meta.url);
