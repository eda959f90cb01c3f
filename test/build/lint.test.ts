import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, symlinkSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {layerFaults} from '../../scripts/lint/layers.js';
import {shapeFaults} from '../../scripts/lint/shape.js';
import {root, scratchFolder} from '../support/command.ts';

const faultsOf = files => layerFaults(new Map(Object.entries(files))).join('\n');

test.each([
  ['io/a.ts', "import {a} from '../terminal/a.ts';", 'not in a lower layer'],
  ['storage/a.ts', "export * from '../sound/a.ts';", 'not in a lower layer'],
  ['engine/a.ts', "import type {A} from '../graphics/a.ts';", 'not in a lower layer'],
  ['host/a.ts', "type A = import('../ui/a.ts').A;", 'not in a lower layer'],
  ['games/chess/screens/a.tsx', "await import('../../../app/a.ts');", 'not in a lower layer'],
  ['games/chess/a.ts', "import {games} from '../index.ts';", 'not in a lower layer'],
  ['app/a.ts', "import {games} from '../games/index.ts';", 'not in a lower layer'],
  ['ui/a.ts', "import '../support/player.ts';", 'not in a lower layer'],
  ['games/chess/a.ts', "import {a} from '../go/rules/a.ts';", 'only games/index.ts may name a game'],
  ['server/a.ts', "import type {A} from '../games/go/index.ts';", 'only games/index.ts may name a game'],
  ['games/chess/rules/a.ts', 'const a = Math.random();', 'Math.random, but must be pure'],
  ['games/chess/rules/a.ts', 'const {random} = Math;', 'Math.random, but must be pure'],
  ['games/chess/rules/a.ts', "import {a} from '../../../io/a.ts';", 'must be pure'],
  ['games/chess/rules/a.ts', "import {useState} from 'react';", 'must be pure'],
  ['engine/a.ts', "import {readFileSync} from 'node:fs';", 'must be pure'],
  ['engine/a.ts', 'const a = new Date();', 'must be pure'],
  ['graphics/a.ts', 'const a = Date.now();', 'must be pure'],
  ['ui/a.ts', 'const a = process.env.TERM;', 'uses process.env'],
  ['app/a.ts', "process['stdout'].write('a');", 'uses process.stdout'],
  ['io/a.ts', 'const {stdin} = globalThis.process;', 'uses process.stdin'],
  ['host/a.ts', 'open(process);', 'uses process'],
  ['host/a.ts', "import {env} from 'node:process';", 'imports process'],
  ['server/a.ts', "console.log('a');", 'uses console.log'],
  ['extras/a.ts', '', 'is in no layer'],
])('%s may not hold: %s', (file, text, fault) => {
  expect(faultsOf({[file]: text})).toContain(fault);
});

test('what the rules import must be pure too', () => {
  const cards = {'games/chess/cards.ts': 'export const draw = () => Math.random();'};
  expect(faultsOf(cards)).toBe('');
  expect(faultsOf({...cards, 'games/chess/rules/a.ts': "import {draw} from '../cards.ts';"})).toBe(
    'source/games/chess/cards.ts:1: uses Math.random, but must be pure, since games/chess/rules/a.ts imports it.',
  );
});

test('a new game needs no change to the linter', () => {
  expect(
    faultsOf({
      'games/index.ts': "import {chess} from './chess/index.ts';",
      'games/chess/index.ts': "import '../../ui/a.ts'; await import('./rules/a.ts'); process.platform;",
      'games/chess/rules/a.ts': "import '../../../engine/a.ts'; const a = {process: new Date(0)}.process;",
    }),
  ).toBe('');
});

const shapeOf = files => shapeFaults(new Map(Object.entries(files))).join('\n');

test.each([
  [{'games/go/progress/a.ts': "import '../screens/a.tsx';"}, 'progress may not import screens'],
  [{'games/go/rules/a.ts': "import type {A} from '../solver/a.ts';"}, 'rules may not import solver'],
  [{'games/go/rules/a.ts': "import '../wording.ts';"}, 'rules may not import wording.ts'],
  [{'games/go/review/a.ts': "import '../plain.ts';"}, 'review may not import plain'],
  [
    {'games/go/art/a.ts': "import '../solver/a.ts';", 'games/go/solver/b.ts': "import '../art/b.ts';"},
    'art > solver > art',
  ],
  [{'server/ssh/a.ts': "import '../races/a.ts';", 'server/races/b.ts': "import '../ssh/b.ts';"}, 'ssh > races > ssh'],
  [{'games/go/print/form.tsx': "import {Box} from 'ink';"}, 'belongs under screens'],
  [{'games/go/print/use-form.ts': "import {useState} from 'react';"}, 'belongs under screens'],
  [{'games/go/helpers.ts': ''}, 'belongs in a folder'],
  [{'games/go/screens/a.tsx': 'const a = useHost().visitor;'}, 'ask what the Host can do'],
  [{'ui/a.ts': 'const {visitor} = host;'}, 'ask what the Host can do'],
])('a game or the server may not hold %j', (files, fault) => {
  expect(shapeOf(files)).toContain(fault);
});

test('a game whose imports point down has the right shape', () => {
  expect(
    shapeOf({
      'games/go/index.ts': "await import('./screens/a.tsx');",
      'games/go/screens/a.tsx': "import 'ink'; import '../wording.ts'; import '../files/a.ts';",
      'games/go/print/a.ts': "import '../files/a.ts';",
      'games/go/wording.ts': "import './rules/a.ts';",
    }),
  ).toBe('');
});

function lint(files) {
  const folder = scratchFolder();
  for (const name of ['package.json', 'biome.json', '.gitignore', 'scripts/lint']) {
    cpSync(join(root, name), join(folder, name), {recursive: true});
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), {recursive: true});
    writeFileSync(join(folder, file), text);
  }
  const {status, stdout, stderr} = spawnSync('npm', ['run', 'lint'], {cwd: folder, encoding: 'utf8'});
  return {status, said: stdout + stderr};
}

test('npm run lint fails on a circle of type imports, and on a broken layer', () => {
  const circle = {
    'source/ui/a.ts': "import type {B} from './b.ts';\n\nexport type A = B[];\n",
    'source/ui/b.ts': "import type {A} from './a.ts';\n\nexport type B = {a: A};\n",
  };
  expect(lint(circle)).toEqual({status: 1, said: expect.stringContaining('noImportCycles')});
  const layer = {'source/io/a.ts': "export {a} from '../terminal/a.ts';\n"};
  expect(lint(layer)).toEqual({status: 1, said: expect.stringContaining('not in a lower layer')});
});
