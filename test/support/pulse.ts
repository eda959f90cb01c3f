import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

const rate = 44_100;
const bytesPerSample = 4;

export const rms = samples => Math.sqrt(samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length);
export const peak = samples => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** A PulseAudio of our own with no sound card. A program given `env` plays into it. Call `stop` afterwards. */
export async function startPulse() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-pulse-'));
  const socket = join(folder, 'socket');
  const env = {PULSE_SERVER: `unix:${socket}`, HOME: folder, XDG_RUNTIME_DIR: folder};
  const options = {env: {PATH: process.env.PATH, ...env}};
  const server = spawn(
    'pulseaudio',
    [
      '-n',
      '--exit-idle-time=-1',
      '--disable-shm',
      `--load=module-null-sink sink_name=speakers format=float32le rate=${rate}`,
      `--load=module-native-protocol-unix socket=${socket} auth-anonymous=1`,
    ],
    {...options, stdio: 'ignore'},
  );
  await once(server, 'spawn');
  const ended = once(server, 'exit');
  while (spawnSync('pactl', ['info'], options).status !== 0) {
    if (server.exitCode !== null) throw new Error(`pulseaudio exited with ${server.exitCode}`);
    await sleep(50);
  }
  const microphone = record(options);
  // An idle null sink sleeps for seconds at a time, until the recorder has woken it.
  await microphone.listen(0.1);

  return {
    env,
    ...microphone,
    /** The music worker and the players that were started with `env` and are still running. */
    soundProcesses: () => soundProcessesWith(env.PULSE_SERVER),
    async stop() {
      server.kill('SIGKILL');
      await ended;
      rmSync(folder, {recursive: true, force: true, maxRetries: 5});
    },
  };
}

/** Lengths are counted in sound recorded, not by the clock, so a slow machine only makes a test take longer. */
function record(options) {
  const format = ['--raw', '--format=float32le', `--rate=${rate}`, '--channels=1', '--latency-msec=10'];
  const {stdout} = spawn('parec', ['--device=speakers.monitor', ...format], options);
  const listeners = new Set();
  let unread = Buffer.alloc(0);
  stdout.on('data', chunk => {
    const bytes = Buffer.concat([unread, chunk]);
    const length = Math.floor(bytes.length / bytesPerSample);
    unread = bytes.subarray(length * bytesPerSample);
    const samples = Array.from({length}, (_, index) => bytes.readFloatLE(index * bytesPerSample));
    for (const listener of listeners) listener(samples);
  });

  /** The next so many seconds of sound. */
  const listen = seconds =>
    new Promise(resolve => {
      const heard = [];
      listeners.add(function collect(samples) {
        for (const sample of samples) heard.push(sample);
        if (heard.length < seconds * rate) return;
        listeners.delete(collect);
        resolve(heard);
      });
    });

  /** Listens to one stretch after another, and gives the first that passes the check. */
  async function listenUntil(check, seconds = 1) {
    for (let listened = 0; listened < 60; listened += seconds) {
      const samples = await listen(seconds);
      if (check(samples)) return samples;
    }
    throw new Error(`A minute of sound went by without ${check}`);
  }

  return {
    listen,
    listenUntil,
    hearsSound: () => listenUntil(samples => peak(samples) > 0.01, 0.1),
    hearsSilence: () => listenUntil(samples => peak(samples) === 0),
  };
}

function soundProcessesWith(environmentValue) {
  const read = (pid, file) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc')
    .filter(pid => /^\d+$/.test(pid) && read(pid, 'environ').includes(environmentValue))
    .map(pid => ({pid: Number(pid), name: read(pid, 'cmdline').match(/music\.worker|^(pacat|pw-play|a?play)\b/)?.[0]}))
    .filter(({name}) => name);
}
