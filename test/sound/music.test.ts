import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {scratchFolder} from '../support/command.ts';
import {peak} from '../support/pulse.ts';
import {eventually, startGame} from './start-game.ts';

const works = 'exec cat > "$0.sound"';
const hasNoDevice = 'echo no device; echo no device >&2; exit 1';
const losesItsDevice = 'head -c 400000 > "$0.sound"; exit 1';
const rejectsRawFlag = `[ "$1" = --raw ] && exit 1; ${works}`;

/** A zombie has ended too; it only waits for a parent to notice. */
function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A game on a machine whose only programs are these stand-in players and, unless told otherwise, mkfifo. */
function gameWith(players, {mkfifo = true} = {}) {
  const folder = scratchFolder();
  const install = (name, script) =>
    writeFileSync(join(folder, name), `#!/bin/sh\nPATH='${process.env.PATH}'\n${script}\n`, {mode: 0o755});
  for (const [name, script] of Object.entries(players)) install(name, `echo ${name} $$ $PPID >> "$LOG"\n${script}`);
  if (mkfifo) install('mkfifo', 'exec mkfifo "$@"');
  const read = name => (existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : Buffer.alloc(0));
  const starts = () => [...String(read('log')).matchAll(/(\S+) (\d+) (\d+)\n/g)];
  return {
    ...startGame({PATH: folder, LOG: join(folder, 'log')}),
    tried: () => starts().map(([, name]) => name),
    running: () => starts().flatMap(([, , player, worker]) => [player, worker].filter(isRunning)),
    isHeardThrough(name) {
      const loudest = () => {
        const bytes = Uint8Array.from(read(`${name}.sound`));
        return peak(new Float32Array(bytes.buffer, 0, bytes.length >> 2));
      };
      return eventually(loudest).toBeGreaterThan(0.01);
    },
  };
}

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('music comes from the first player that works, and the complaints of the others are not shown', async () => {
    const game = gameWith({pacat: hasNoDevice, aplay: works, play: works});
    game.play(50);
    await game.isHeardThrough('aplay');
    await eventually(() => game.printed).toEqual(['Reeds at Dusk']);
    expect(game.tried()).toEqual(['pacat', 'aplay']);
  });

  test('skipping goes to the other tune, and back', async () => {
    const game = gameWith({pacat: works});
    for (let count = 0; count < 2; count++) game.set({playing: true, volume: 50}, 'skip');
    await eventually(() => game.printed).toEqual(['Reeds at Dusk', 'Lamplight', 'Reeds at Dusk']);
  });

  test('an older pw-play is asked again without the flag it does not know', async () => {
    const game = gameWith({'pw-play': rejectsRawFlag});
    game.play(50);
    await game.isHeardThrough('pw-play');
  });

  test('music plays where no short pipe can be made', async () => {
    const game = gameWith({pacat: works}, {mkfifo: false});
    game.play(50);
    await game.isHeardThrough('pacat');
  });

  test('with no device the game is told once, and plays on', async () => {
    const game = gameWith({pacat: hasNoDevice, 'pw-play': hasNoDevice, aplay: hasNoDevice, play: hasNoDevice});
    game.play(50);
    await eventually(() => game.printed).toContain('unavailable');
    game.play(55);
    expect(await game.finish()).toBe(0);
    expect(game.printed).toEqual(['unavailable']);
    expect(game.tried()).toEqual(['pacat', 'pw-play', 'pw-play', 'aplay', 'play']);
  });

  test('with no player installed the game is told', async () => {
    const game = gameWith({});
    game.play(50);
    await eventually(() => game.printed).toEqual(['unavailable']);
  });

  test('when a device goes away another player takes over', async () => {
    const game = gameWith({pacat: losesItsDevice, play: works});
    game.play(50);
    await game.isHeardThrough('pacat');
    await game.isHeardThrough('play');
    expect(game.printed).not.toContain('unavailable');
  });

  test('when the only device goes away the game is told', async () => {
    const game = gameWith({pacat: losesItsDevice});
    game.play(50);
    await eventually(() => game.printed).toEqual(['Reeds at Dusk', 'unavailable']);
  });

  test('music does not keep a finished game alive, and ends with it', async () => {
    const game = gameWith({pacat: works});
    game.play(50);
    await game.isHeardThrough('pacat');
    expect(game.running()).toHaveLength(2);
    expect(await game.finish()).toBe(0);
    await eventually(game.running).toEqual([]);
  });

  test('stopping ends the music without a complaint', async () => {
    const game = gameWith({pacat: works});
    game.play(50);
    await eventually(() => game.printed).toHaveLength(1);
    game.set({playing: true, volume: 50}, 'stop');
    await eventually(game.running).toEqual([]);
    await game.finish();
    expect(game.printed).toEqual(['Reeds at Dusk']);
  });

  test('even a player that has hung does not outlive a killed game', async () => {
    const game = gameWith({pacat: 'exec sleep 120'});
    game.play(50);
    await eventually(game.running).toHaveLength(2);
    game.signal('SIGKILL');
    await eventually(game.running).toEqual([]);
  });
});
