import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {replayMove} from '../../../source/engine/history.ts';
import {sum} from '../../../source/engine/lists.ts';
import {judgeGame} from '../../../source/games/candy/review/judge.ts';
import {candyGame} from '../../../source/games/candy/rules/game-rules.ts';
import {root} from '../../support/command.ts';

const layout = JSON.parse(readFileSync(join(root, 'boards', 'candy', 'current.json'), 'utf8'));

function reviewOf(humans, computers, seed) {
  const setup = candyGame.readSetup({layout, forwardOnly: false, endExact: false, humans, computers, seed});
  const moves = [];
  let state = candyGame.start(setup);
  for (; !candyGame.isOver(state); moves.push('draw')) state = replayMove(candyGame, state, 'draw');
  return {winner: state.winner, rounds: judgeGame(setup, moves, () => {})};
}

test("the players' chances add up after every round, and end with the winner's at 100", () => {
  const {winner, rounds} = reviewOf(1, 2, 5);
  for (const {players} of rounds) expect(sum(players.map(({standing}) => standing))).toBeCloseTo(100, 2);
  expect(rounds.at(-1).players[winner].standing).toBe(100);
  expect(rounds[0].note).toMatch(/^You drew .* Computer 1 drew .* Computer 2 drew /);
});

test("the turning point is the card that raised the winner's chance most", () => {
  for (const seed of [1, 2, 3]) {
    // With no person in the game, a round is one card.
    const {winner, rounds} = reviewOf(0, 2, seed);
    const chances = [50, ...rounds.map(({players}) => players[winner].standing)];
    const gains = rounds.map((_, index) => chances[index + 1] - chances[index]);
    const turn = gains.indexOf(Math.max(...gains));
    expect(rounds.flatMap(({turningPoint}, index) => (turningPoint ? index : []))).toEqual([turn]);
    expect(rounds[turn].turningPoint).toContain(`to ${chances[turn + 1].toFixed(0)}%`);
  }
});
