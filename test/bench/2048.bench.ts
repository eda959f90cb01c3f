import {range} from '../../source/engine/lists.ts';
import {counted, grouped} from '../../source/engine/words.ts';
import {Evaluation} from '../../source/games/2048/player/evaluation.ts';
import {GeneralSearch} from '../../source/games/2048/player/general-search.ts';
import {bestMove} from '../../source/games/2048/player/player.ts';
import {cheapestMove} from '../../source/games/2048/player/search.ts';
import {selfPlay} from '../../source/games/2048/player/self-play.ts';
import {Tally} from '../../source/games/2048/player/tally.ts';
import {tunedWeights} from '../../source/games/2048/player/weights.ts';
import {largestTile, twenty48Rules} from '../../source/games/2048/rules/rules.ts';

/** By CPU time, which other work on the machine disturbs less than the clock. */
function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const {user, system} = process.cpuUsage(before);
  return {result, milliseconds: (user + system) / 1000};
}

function statesOf({size = 4, rules = 'standard', seed = 0, depth, isEnough = () => false}) {
  const choose = state => (isEnough(state) ? null : bestMove(state, depth));
  return [...selfPlay(twenty48Rules.start({size, rules, seed}), choose)];
}

function tallyOf(games, plan) {
  const tally = new Tally();
  for (const seed of range(games)) {
    const {result, milliseconds} = timed(() => statesOf({...plan, seed}).at(-1));
    tally.add({...result, maxTile: largestTile(result.tiles)}, milliseconds);
  }
  return tally;
}

function reportStrength(name, games, plan) {
  const {meanScore, millisecondsPerMove, reached} = tallyOf(games, plan);
  console.log(`${name}, ${counted(games, 'game')}: mean score ${grouped(Math.round(meanScore))}`);
  console.log(
    `  ${millisecondsPerMove} ms a move; reached ${reached.map(({tile, games}) => `${tile} in ${games}`).join(', ')}`,
  );
}

function reportSpeedAgainstRules() {
  const positions = statesOf({depth: 2});
  const general = new GeneralSearch(new Evaluation(tunedWeights));
  const fast = timed(() => positions.map(position => bestMove(position, 2)));
  const peer = timed(() => positions.map(position => cheapestMove(general, position, 2).move));
  const agreed = fast.result.filter((move, index) => move === peer.result[index]).length;
  const ratio = (peer.milliseconds / fast.milliseconds).toFixed(0);
  console.log(`Depth 2 runs ${ratio} times as fast as the same search through the rules`);
  console.log(`  the two agree on ${grouped(agreed)} of ${counted(positions.length, 'position')}`);
  if (agreed < positions.length) process.exitCode = 1;
}

const firstAnswer = timed(() => statesOf({depth: 1, isEnough: ({moves}) => moves === 1}));
console.log(`Building the tables: ${firstAnswer.milliseconds.toFixed(0)} ms`);
reportStrength('Depth 2', 100, {depth: 2});
reportStrength('Depth 2, single-merge', 20, {depth: 2, rules: 'single-merge'});
reportSpeedAgainstRules();
for (const size of [3, 5, 8]) {
  const {millisecondsPerMove} = tallyOf(1, {size, isEnough: ({moves}) => moves === 200});
  console.log(`Default strength on ${size}x${size}, up to 200 moves: ${millisecondsPerMove} ms a move`);
}
reportStrength('Default strength', 2, {});
