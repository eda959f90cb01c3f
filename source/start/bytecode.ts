import {isAscii} from 'node:buffer';
import {readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Script} from 'node:vm';

/** The build leaves `cli.ts` here as one function. */
const filename = join(__dirname, 'program.js');
const source = readFileSync(filename);
export const bytecodeName = `${process.version}-${process.platform}-${process.arch}.bytecode`;

export const compile = (cachedData?: Buffer): Script =>
  new Script(source.toString(isAscii(source) ? 'latin1' : 'utf8'), {filename, cachedData});

export const run = (script: Script, load: (name: string) => unknown): void => script.runInThisContext()(load, filename);

/**
 * V8 checks only the length of a script, so the file begins with the whole script that it was made from. V8 also
 * crashes on damaged bytecode, so two copies follow. Comparing them is quicker than loading a library for checksums.
 */
export function loadBytecode(folder: string): Script | undefined {
  try {
    const kept = readFileSync(join(folder, bytecodeName));
    const middle = (source.length + kept.length) >> 1;
    const bytecode = kept.subarray(source.length, middle);
    if (!source.equals(kept.subarray(0, source.length)) || !bytecode.equals(kept.subarray(middle))) return undefined;
    const script = compile(bytecode);
    return script.cachedDataRejected ? undefined : script;
  } catch {
    return undefined;
  }
}

/** Saves the functions that have run so far. */
export function saveBytecode(script: Script, folder: string): void {
  const draft = join(folder, `${bytecodeName}.${process.pid}`);
  try {
    const bytecode = script.createCachedData();
    writeFileSync(draft, Buffer.concat([source, bytecode, bytecode]), {flush: true});
    renameSync(draft, join(folder, bytecodeName));
  } finally {
    rmSync(draft, {force: true});
  }
}
