import {expect, test} from 'vitest';
import {Random} from '../../../source/engine/random.ts';
import {twenty48} from '../../../source/games/2048/index.ts';
import {loadPlayer} from '../../../source/games/2048/player/load-player.ts';
import {bestMove} from '../../../source/games/2048/player/player.ts';
import {selfPlay} from '../../../source/games/2048/player/self-play.ts';
import {accuracyOf, gradeOf, scaleOf} from '../../../source/games/2048/review/scale.ts';
import {defaultPlayer} from '../../../source/games/2048/rules/board.ts';
import {twenty48Rules} from '../../../source/games/2048/rules/rules.ts';
import {legalMoves} from '../../../source/games/2048/rules/slide.ts';

const reviewer = await twenty48.reviewer({warnings: {add() {}}});
const standard = {size: 4, rules: 'standard', seed: 1};

/** Up to 250 moves by the computer, with a share of them made at random. */
function movesOf(setup, carelessness) {
  const [random, {player}] = [Random.seeded(setup.seed), loadPlayer(defaultPlayer(setup))];
  const moves = [];
  selfPlay(twenty48Rules.start(setup), state => {
    const legal = legalMoves(state);
    if (legal.length === 0 || moves.length === 250) return null;
    moves.push(random.fraction() < carelessness ? random.pick(legal) : bestMove(player.analyse(state, 1)));
    return moves.at(-1);
  });
  return moves;
}

test('the scale is the one in the manual', () => {
  const scale = scaleOf('learned', 4);
  const grades = [0, 1999, 2000, 9999, 10_000].map(loss => gradeOf(loss, scale));
  expect(grades).toEqual(['fine', 'fine', 'mistake', 'mistake', 'blunder']);
  expect([0, 500, 1000].map(loss => accuracyOf(loss, scale))).toEqual([100, 50, 25]);
});

test.each([standard, {...standard, rules: 'single-merge'}, {...standard, size: 5}])(
  'a careless game is less accurate than a careful one, on %j',
  async setup => {
    const [careful, careless] = await Promise.all(
      [0, 1].map(share => reviewer.analyse(setup, movesOf(setup, share), {})),
    );
    expect(reviewer.accuracy(careful)).toBeGreaterThan(reviewer.accuracy(careless) + 20);
    for (const {move, best, loss} of careless) expect(move === best ? loss === 0 : loss > 0).toBe(true);
    const worst = careless.reduce((one, other) => (other.loss > one.loss ? other : one));
    expect(worst.grade).not.toBe('fine');
    expect(worst.note).toContain(`; ${worst.best} was`);
  },
);

test('the outlook falls to nothing as a game is lost', async () => {
  const judged = await reviewer.analyse(standard, movesOf(standard, 1), {});
  expect(judged[0].standing).toBeGreaterThan(75);
  expect(judged.at(-1).standing).toBe(0);
});

test('a review fills in as it goes, and can be stopped', async () => {
  const moves = movesOf(standard, 0);
  const counts = [];
  await reviewer.analyse(standard, moves, {onProgress: sofar => counts.push(sofar.length)});
  expect(counts).toEqual([100, 200]);
  const stopper = new AbortController();
  const early = await reviewer.analyse(standard, moves, {onProgress: () => stopper.abort(), signal: stopper.signal});
  expect(early.map(({move}) => move)).toEqual(moves.slice(0, 100));
});
