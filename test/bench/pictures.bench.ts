import {readSprites} from '../../scripts/zero-pictures/sprites.ts';
import {range} from '../../source/engine/lists.ts';
import {Random} from '../../source/engine/random.ts';
import {generatorJob, pictureJob} from '../../source/games/zero/generator/jobs.ts';

const size = 9;
const random = Random.seeded(1);
const noise = colourOf => range(20).map(() => range(size).map(() => range(size).map(colourOf)));
const fiveColours = range(5).map(() => random.below(1 << 24));
const sprites = readSprites().flatMap(page => page.sprites.map(sprite => sprite.colours));
const kinds = {
  'pixel art': sprites.filter(colours => colours.length === size),
  'five colours at random': noise(() => random.pick(fiveColours)),
  'every cell its own colour': noise(() => random.below(1 << 24)),
};

/** By the clock, as a player waits. A job's first run includes starting its worker. */
async function timesOf(job, requests) {
  const times = [];
  for (const request of requests) {
    const start = performance.now();
    await job.run(request);
    times.push(performance.now() - start);
  }
  times.sort((one, other) => one - other);
  return {median: times[times.length >> 1], slowest: times.at(-1)};
}

const peer = await timesOf(
  generatorJob,
  range(20).map(seed => ({size, difficulty: 'hard', seed, signs: true})),
);
for (const [kind, grids] of Object.entries(kinds)) {
  const {median, slowest} = await timesOf(
    pictureJob,
    grids.map((colours, seed) => ({colours, difficulty: 'hard', seed})),
  );
  const ratio = (median / peer.median).toFixed(0);
  console.log(
    `9×9 from ${kind}: ${median.toFixed(0)} ms (${ratio}× a plain board of Signs), slowest ${slowest.toFixed(0)} ms`,
  );
}
