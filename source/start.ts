#!/usr/bin/env node
import {existsSync, readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {fileURLToPath} from 'node:url';
import {Script} from 'node:vm';

// Runs `cli.ts`, which the build leaves beside this file as one function. Compiling it takes as long as the rest of
// the start, so the build leaves its bytecode too. That is only safe in the very Node that made it.
const filename = fileURLToPath(new URL('program.js', import.meta.url));
const bytecode = new URL(`${process.version}-${process.platform}-${process.arch}.bytecode`, import.meta.url);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const program = new Script(readFileSync(filename, 'utf8'), {filename, cachedData}).runInThisContext();
await program(createRequire(import.meta.url), import.meta.url);
