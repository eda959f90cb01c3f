import {type ChildProcessWithoutNullStreams, spawn, spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {parseArgsStringToArgv} from 'string-argv';
import {tryTo} from '../../../io/failure.ts';

/** Starts a shell command in such a way that `endProcessTree` can end all of it. */
export function startProcessTree(command: string, env: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
  if (process.platform !== 'win32') return spawn(command, {shell: true, detached: true, env});
  // Ending cmd.exe does not end its program, so a command that needs no shell is run without one.
  if (!/[&|<>^%]|\.(cmd|bat)\b/i.test(command)) {
    const [program, ...args] = parseArgsStringToArgv(command);
    const child = spawn(program ?? command, args, {env}).on('error', () => {});
    if (child.pid !== undefined) return child;
  }
  return spawn(command, {shell: true, env});
}

/** On Linux, the processes in the session that `leader` began, and all their descendants. Elsewhere, none. */
export function processesUnder(leader: number): number[] {
  const running: {pid: number; parent: number; session: number}[] = [];
  for (const name of process.platform === 'linux' ? readdirSync('/proc').filter(Number) : []) {
    // A process can end at any moment. Its name, in brackets, can hold anything.
    tryTo(() => {
      const [, parent, , session] = readFileSync(`/proc/${name}/stat`, 'latin1')
        .replace(/.*\) /s, '')
        .split(' ')
        .map(Number);
      running.push({pid: Number(name), parent, session});
    });
  }
  const found = new Set(running.filter(({session}) => session === leader).map(({pid}) => pid));
  for (const ancestor of found) for (const {pid, parent} of running) if (parent === ancestor) found.add(pid);
  return [...found];
}

/** Ends a process from `startProcessTree`, with all that it started and any `others`. */
export function endProcessTree(child: ChildProcessWithoutNullStreams, others: readonly number[]): void {
  const {pid: leader, exitCode} = child;
  if (leader === undefined) return;
  if (process.platform !== 'win32') {
    for (const pid of [...processesUnder(leader), ...others, -leader]) tryTo(() => process.kill(pid, 'SIGKILL'));
  } else if (exitCode === null) {
    // Once a process has exited, Windows may give its number to another.
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], {stdio: 'ignore'});
    child.kill();
  }
}
