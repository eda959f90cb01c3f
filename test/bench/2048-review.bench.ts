// Shows that the review's accuracy and grades mean something, and how long a review takes.
import {range, sum} from '../../source/engine/lists.ts';
import {Random} from '../../source/engine/random.ts';
import {grouped} from '../../source/engine/words.ts';
import {loadPlayer} from '../../source/games/2048/player/load-player.ts';
import {bestMove} from '../../source/games/2048/player/player.ts';
import {selfPlay, stateAfter} from '../../source/games/2048/player/self-play.ts';
import {judgeGame} from '../../source/games/2048/review/judge.ts';
import {gameAccuracy, twenty48Reviewer} from '../../source/games/2048/review/reviewer.ts';
import {defaultPlayer} from '../../source/games/2048/rules/board.ts';
import {twenty48Rules} from '../../source/games/2048/rules/rules.ts';
import {legalMoves} from '../../source/games/2048/rules/slide.ts';

const games = 20;
const mostMoves = 1000;
const samplesPerGrade = 300;
const movesToSurvive = 100;
const mean = values => sum(values) / values.length;

/** The computer's moves, with a share of them made at random. Returns the moves and the last state. */
function play(first, {player, depth = 1, carelessness = 0, random, limit = mostMoves}) {
  const moves = [];
  const last = selfPlay(first, state => {
    const legal = legalMoves(state);
    if (legal.length === 0 || moves.length === limit) return null;
    const isCareless = carelessness > 0 && random.fraction() < carelessness;
    moves.push(isCareless ? random.pick(legal) : bestMove(player.analyse(state, depth)));
    return moves.at(-1);
  });
  return {moves, last};
}

/** Prints each kind of player's accuracy, and returns every judged move with the state before it. */
function reportAccuracy(variant, player) {
  return [0, 0.05, 0.1, 0.2, 0.5, 1].flatMap(carelessness => {
    const reviews = range(games).map(seed => {
      const setup = {...variant, seed};
      let state = twenty48Rules.start(setup);
      const {moves, last} = play(state, {player, carelessness, random: Random.seeded(seed, 1)});
      const judged = [...judgeGame(player, setup, moves)].map(review => {
        const before = state;
        state = stateAfter(state, review.move);
        return {...review, before};
      });
      return {judged, score: last.score};
    });
    const accuracy = mean(reviews.map(({judged}) => gameAccuracy(judged))).toFixed(1);
    const score = grouped(Math.round(mean(reviews.map(({score}) => score))));
    console.log(`  ${100 * carelessness}% of moves at random: accuracy ${accuracy}, mean score ${score}`);
    return reviews.flatMap(({judged}) => judged);
  });
}

/** The heuristic player plays on after the move, and after the best move from the same position, with fresh tiles. */
function reportGrade(grade, judged) {
  const {player} = loadPlayer('heuristic');
  const ofGrade = judged.filter(review => review.grade === grade && review.loss > 0);
  const samples = Random.seeded(1).shuffled(ofGrade).slice(0, samplesPerGrade);
  const shareLost = choice => {
    const lost = samples.filter((review, index) => {
      const first = stateAfter({...review.before, random: Random.seeded(index, 2).state}, review[choice]);
      return play(first, {player, limit: movesToSurvive}).moves.length < movesToSurvive;
    });
    return `${((100 * lost.length) / samples.length).toFixed(1)}%`;
  };
  const outcome = `${shareLost('move')} of games end within ${movesToSurvive} moves, and ${shareLost('best')} after the best`;
  console.log(`  After ${samples.length} moves graded ${grade}: ${outcome}`);
}

for (const rules of ['standard', 'single-merge']) {
  const variant = {size: 4, rules};
  const {player} = loadPlayer(defaultPlayer(variant));
  console.log(
    `4x4, ${rules} rules, judged by the ${player.name} player, ${games} games of up to ${mostMoves} moves each`,
  );
  const judged = reportAccuracy(variant, player);
  for (const grade of ['fine', 'mistake', 'blunder']) reportGrade(grade, judged);
}

for (const size of [4, 5, 8]) {
  const setup = {size, rules: 'standard', seed: 1};
  const {moves} = play(twenty48Rules.start(setup), {...loadPlayer(defaultPlayer(setup)), depth: size === 4 ? 2 : 0});
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  await twenty48Reviewer(console.error).analyse(setup, moves, {});
  const {user, system} = process.cpuUsage(cpuBefore);
  const times = `${Math.round(performance.now() - began)} ms, ${Math.round((user + system) / 1000)} ms of CPU`;
  console.log(`Reviewing ${grouped(moves.length)} moves on ${size}x${size}, the worker's start included: ${times}`);
}
