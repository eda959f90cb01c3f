import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {tryTo} from '../../../io/failure.ts';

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

/** Ends a process that was started detached, or on Windows any process, with all that it started and any `others`. */
export function endProcessTree(leader: number, others: readonly number[]): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], {stdio: 'ignore'});
  else for (const pid of [...processesUnder(leader), ...others, -leader]) tryTo(() => process.kill(pid, 'SIGKILL'));
}
