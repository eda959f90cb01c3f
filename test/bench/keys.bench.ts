import {setTimeout as sleep} from 'node:timers/promises';
import {spawn} from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {routes} from '../app/routes.ts';
import {bytesOf} from '../support/keys.ts';
import {firstFrame, median, parlour, percentile, scratch} from './wire.ts';

/** Between keys, as from a quick player. */
const pause = 150;
/** A key that changes nothing is never painted. */
const giveUpAfter = 1500;
/** A notice that the key's work is not done yet. It does not count as the key's paint. */
const waitNotice = /One moment…|ready…/;

const repeat = (count, ...keys) => Array(count).fill(keys).flat();

/** Every screen's route, and then each game played on. */
const plays = [
  ...routes.map(({name, route}) => ({name, keys: [...route, '?', 'escape']})),
  {
    name: 'a 9×9 game, played and reviewed',
    keys: [
      'enter',
      '9',
      'enter',
      ...repeat(4, 'right', '8', 'enter', 't', 't'),
      'z',
      's',
      'y',
      'p',
      'right',
      'escape',
      'v',
      'right',
    ],
  },
  {name: 'a 9×9 challenge', keys: ['enter', 'c', '9', 'enter', 'right', 'down']},
  {name: 'an endless board', keys: ['enter', 'home', ...repeat(4, 'right'), 'enter', 'enter', 'right', 'down']},
  // This game outlasts the keys. After its end, the confetti would be taken for their paint.
  {name: 'Candy Land, played', command: ['candy', '--layout', 'classic', '--seed', '1'], keys: repeat(20, 'space')},
  {
    name: '2048, played',
    keys: ['down', 'down', 'enter', 'enter', ...repeat(8, 'left', 'down', 'right', 'down'), 't', 'y', 'left', 'z'],
  },
];

async function timeKeys(keys, command = []) {
  const home = scratch();
  const [program, ...args] = parlour(...command);
  const env = {PATH: process.env.PATH, LANG: 'C.UTF-8', PARLOUR_HOME: home, SSH_TTY: 'bench'};
  const pty = spawn(program, args, {name: 'xterm-256color', cols: 80, rows: 24, cwd: home, env});
  const terminal = new xterm.Terminal({cols: 80, rows: 24, allowProposedApi: true});
  let onPaint = _ => {};
  pty.onData(text => {
    const arrivedAt = performance.now();
    terminal.write(
      text,
      () => waitNotice.test(terminal.buffer.active.getLine(22).translateToString()) || onPaint(arrivedAt),
    );
  });
  await sleep(1000);
  const times = [];
  for (const key of keys) {
    const pressedAt = performance.now();
    const painted = new Promise(resolve => (onPaint = arrivedAt => arrivedAt >= pressedAt && resolve(arrivedAt)));
    pty.write(bytesOf([key]));
    const paintedAt = await Promise.race([painted, sleep(giveUpAfter)]);
    // A lone Escape is held for 300 ms over ssh, to tell it from an arrow, so it is not timed.
    if (paintedAt && key !== 'escape') times.push({key, milliseconds: paintedAt - pressedAt});
    await sleep(key === 'escape' ? 400 : pause);
  }
  pty.kill('SIGKILL');
  return times;
}

process.setMaxListeners(0);
const times = [];
for (const {name, keys, command} of plays)
  times.push(...(await timeKeys(keys, command)).map(time => ({...time, name})));
const bareStarts = [];
while (bareStarts.length < 11)
  bareStarts.push(await firstFrame([process.execPath, '-e', "console.log('ready')"], 'ready', scratch()));

const all = times.map(time => time.milliseconds);
const [longest, bare] = [Math.max(...all), median(bareStarts)];
console.log(
  `${all.length} keys in ${plays.length} plays: median ${median(all).toFixed(1)} ms, 99th percentile ${percentile(all, 0.99).toFixed(0)} ms`,
);
console.log(
  `Longest: ${longest.toFixed(0)} ms, ${(longest / bare).toFixed(1)}x bare Node's start of ${bare.toFixed(0)} ms`,
);
for (const {name, key, milliseconds} of times.sort((one, other) => other.milliseconds - one.milliseconds).slice(0, 8)) {
  console.log(`  ${milliseconds.toFixed(0).padStart(4)} ms  ${key} in ${name}`);
}
