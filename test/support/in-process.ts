import {setImmediate as nextTurn} from 'node:timers/promises';
import {onTestFinished} from 'vitest';
import {App} from '../../source/app/app.tsx';
import {assemble} from '../../source/app/full-screen.ts';
import {games} from '../../source/games/index.ts';
import {Warnings} from '../../source/host/warnings.ts';
import {openStore} from '../../source/storage/store.ts';
import {displayable} from '../../source/terminal/displayable.ts';
import {newUser} from './command.ts';
import {eventually} from './player.ts';

/** The whole program short of the terminal, at the menu. It is quick enough for thousands of keys. */
export function openParlour({user = newUser(), env = {}, width = 80, height = 24} = {}) {
  const before = process.cwd();
  process.chdir(user.folder);
  const warnings = [];
  const store = openStore(warning => warnings.push(warning), user.home);
  const host = {
    env: {SSH_TTY: 'test', ...user.env, ...env},
    size: {width, height},
    refresh() {},
    paintNow() {},
    exit() {},
  };
  const {shell} = assemble({store, env: host.env, flags: new Map(), warnings: new Warnings(() => {})}, host, games);
  const app = new App(shell);
  onTestFinished(() => {
    shell.animator.skip();
    app.close();
    process.chdir(before);
  });
  const frame = () => {
    const drawn = app.draw(host.size);
    return displayable(drawn.frame, drawn.look);
  };
  const screen = () => frame().lines().join('\n');
  return {
    user,
    app,
    shell,
    host,
    store,
    warnings,
    frame,
    screen,
    sees: wanted =>
      eventually(
        () => screen().includes(wanted),
        () => `Never saw ${wanted} on:\n${screen()}`,
      ),
    async press(...names) {
      for (const name of names) app.receive({type: 'key', name});
      await nextTurn();
    },
  };
}
