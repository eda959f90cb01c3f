// Trains the learned player. `npx tsx scripts/2048/train.ts --help` lists the options.
import {existsSync, mkdirSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {setImmediate as nextTurn} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {deserialize, serialize} from 'node:v8';
import {InvalidArgumentError, program} from 'commander';
import {Random} from '../../source/engine/random.ts';
import {grouped} from '../../source/engine/words.ts';
import {encodeWeights, pointsPerStep} from '../../source/games/2048/player/learned/weights-file.ts';
import {Trainer, type TrainingState, unitsPerPoint, untrained} from './trainer.ts';

/** A run between two rounds. Going on from it gives the same weights as a run that never stopped. */
type Checkpoint = TrainingState & {readonly seed: number; rounds: number; moves: number};

const shippedWeights = fileURLToPath(
  new URL('../../source/games/2048/player/learned/assets/2048-weights.gz', import.meta.url),
);
const movesBetweenReports = 25_000_000;
/** At a rate of 1 the weights stay noisy, and a search with them scores far less. */
const fullRate = 0.3;

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const options = program
  .description('Train the learned 2048 player by self-play. Ctrl+C stops; the same command goes on.')
  .requiredOption('--rounds <n>', 'stop when this many rounds have been played in all', wholeNumber)
  .option('--slow-from <n>', 'learn at an eighth of the rate from this round on', wholeNumber, Infinity)
  .option('--seed <n>', 'the seed of the run', wholeNumber, 2048)
  .option('--checkpoint <file>', 'where the run is kept', '2048.checkpoint')
  .option('--out <file>', 'where the weights go', shippedWeights)
  .parse()
  .opts<{rounds: number; slowFrom: number; seed: number; checkpoint: string; out: string}>();

function openCheckpoint(path: string, seed: number): Checkpoint {
  if (!existsSync(path)) return {...untrained(), seed, rounds: 0, moves: 0};
  let run: Checkpoint;
  try {
    run = deserialize(readFileSync(path));
  } catch {
    return program.error(`${path} cannot be read as a checkpoint. Remove it, or choose another with --checkpoint.`);
  }
  if (run.seed !== seed) program.error(`${path} holds a run with seed ${run.seed}, not ${seed}.`);
  return run;
}

function replaceFile(path: string, bytes: Buffer): void {
  mkdirSync(dirname(path), {recursive: true});
  writeFileSync(`${path}.part`, bytes);
  renameSync(`${path}.part`, path);
}

const run = openCheckpoint(options.checkpoint, options.seed);
const trainer = new Trainer(run);
let stopped = false;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    stopped = true;
  });
}
const hasRoundsLeft = (): boolean => !stopped && run.rounds < options.rounds;

console.log(`Seed ${run.seed}, from round ${grouped(run.rounds)} to ${grouped(options.rounds)}`);
while (hasRoundsLeft()) {
  const [firstRound, reportAt] = [run.rounds, run.moves + movesBetweenReports];
  let totalScore = 0;
  while (hasRoundsLeft() && run.moves < reportAt) {
    // Once the score has levelled off, smaller steps take the noise out of the weights.
    const rate = run.rounds < options.slowFrom ? fullRate : fullRate / 8;
    const {score, moves} = trainer.playRound(Random.seeded(run.seed, run.rounds++), rate);
    run.moves += moves;
    totalScore += score;
    await nextTurn();
  }
  replaceFile(options.checkpoint, serialize(run));
  const meanScore = Math.round(totalScore / (run.rounds - firstRound));
  console.log(`Round ${grouped(run.rounds)}: ${grouped(run.moves)} moves, mean score ${grouped(meanScore)}`);
}

if (stopped) console.log('Stopped. The same command goes on from here.');
else {
  const rounded = Int16Array.from(run.weights, weight => Math.round(weight / unitsPerPoint / pointsPerStep));
  replaceFile(options.out, encodeWeights(rounded));
  console.log(`Wrote ${options.out}`);
}
