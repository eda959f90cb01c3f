// Needs Linux with PulseAudio. Every delay runs until the sound reaches a recorder on a null sink.
import {spawn} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {Music} from '../../source/sound/music.ts';
import {peak, startPulse} from '../support/pulse.ts';

const trials = 20;
const pulse = await startPulse();
Object.assign(process.env, pulse.env);

let longestCallMs = 0;

async function delayOf(act) {
  const began = performance.now();
  act();
  longestCallMs = Math.max(longestCallMs, performance.now() - began);
  await pulse.listenUntil(samples => peak(samples) > 0.005, 0.001);
  return performance.now() - began;
}

async function reportDelays(label, {quieten, settleMs, act}) {
  const delays = [];
  for (let trial = 0; trial < trials; trial++) {
    quieten?.();
    await sleep(settleMs + 7 * trial);
    delays.push(await delayOf(act));
  }
  delays.sort((one, other) => one - other);
  console.log(
    `${label}: median ${delays[trials / 2].toFixed(0)} ms, worst ${delays.at(-1).toFixed(0)} ms of ${trials}`,
  );
}

/** User and system time, in hundredths of a second. */
function ticksUsed({pid}) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return Number(fields[11]) + Number(fields[12]);
}

async function reportLoad(label, seconds) {
  const processes = pulse.soundProcesses();
  const before = processes.map(ticksUsed);
  await sleep(seconds * 1000);
  const share = (one, index) => `${one.name} ${((ticksUsed(one) - before[index]) / seconds).toFixed(1)}%`;
  console.log(`${label}, share of a core: ${processes.map(share).join(', ')}`);
}

async function measureMusic() {
  const music = new Music({onUnavailable: () => console.error('No sound could be played')});
  const volume = level => () => music.set({playing: true, volume: level});
  console.log(`First sound: ${(await delayOf(volume(100))).toFixed(0)} ms`);
  await reportDelays('Change of volume', {quieten: volume(1), settleMs: 500, act: volume(100)});
  await reportLoad('Playing', 10);
  await reportDelays('End of a pause', {quieten: volume(0), settleMs: 1000, act: volume(100)});
  volume(0)();
  await sleep(1500);
  await reportLoad('Muted', 3);
  console.log(`Longest call to Music.set: ${longestCallMs.toFixed(1)} ms`);
  music.stop();
}

async function measurePacatAlone() {
  const pacat = spawn('pacat', ['--raw', '--format=float32le', '--rate=44100', '--channels=1', '--latency-msec=60']);
  const beep = Buffer.from(Float32Array.from({length: 4410}, (_, at) => Math.sin(at / 16) / 4).buffer);
  await reportDelays('Peer: a beep into an idle pacat', {settleMs: 400, act: () => pacat.stdin.write(beep)});
  pacat.kill();
}

try {
  await measureMusic();
  await measurePacatAlone();
} finally {
  await pulse.stop();
}
