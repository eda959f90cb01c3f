import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {PassThrough} from 'node:stream';
import {createProgram} from '../../../source/app/program.ts';
import {Problem} from '../../../source/engine/problem.ts';
import {games} from '../../../source/games/index.ts';
import {createOutput} from '../../../source/host/output.ts';
import {Warnings} from '../../../source/host/warnings.ts';
import {newUser} from '../../support/command.ts';
import {newHost} from '../../support/in-process.ts';

/** A user in a folder of their own, whose `parlour zero` commands run in this process. It is the current folder. */
export function zeroUser(files = {}) {
  const user = newUser();
  const {host: shared} = newHost({user});
  const write = (path, data) => {
    mkdirSync(dirname(path), {recursive: true});
    writeFileSync(path, data);
  };
  for (const [path, data] of Object.entries(files)) write(path, data);

  async function run(args, {input = '', isTTY = false} = {}) {
    const result = {stdout: '', stderr: '', problem: undefined};
    const [stream, errors] = ['stdout', 'stderr'].map(name => ({
      isTTY,
      columns: 80,
      write: text => (result[name] += text),
    }));
    const output = createOutput(stream, errors, 'xterm');
    const host = {
      ...shared,
      env: {...shared.env, FORCE_COLOR: '3'},
      input: new PassThrough().end(input),
      output,
      warnings: new Warnings(output.printError),
      flags: new Map(),
    };
    await createProgram(host, games)
      .parseAsync(['zero', ...args.map(String)], {from: 'user'})
      .catch(error => {
        if (!(error instanceof Problem || error.code?.startsWith('commander'))) throw error;
        result.problem = error.message;
      });
    return result;
  }
  const json = async args => (await run([...args, '--json'])).stdout.trim().split('\n').map(JSON.parse);
  return {...user, store: shared.store, write, read: path => readFileSync(path, 'utf8'), run, json};
}
