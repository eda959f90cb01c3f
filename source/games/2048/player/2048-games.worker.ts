import {serve} from '../../../io/worker.ts';
import {largestTile, type State, twenty48Rules} from '../rules/rules.ts';
import type {GameRequest, GameResult, TimedGame} from './games.ts';
import {bestMove} from './player.ts';
import {selfPlay} from './self-play.ts';

const millisecondsBetweenReports = 200;

serve<GameRequest, TimedGame, GameResult>(({depth, moveLimit = Infinity, ...setup}, report) => {
  const resultOf = (state: State): GameResult => ({
    score: state.score,
    maxTile: largestTile(state.tiles),
    moves: state.moves,
    over: twenty48Rules.isOver(state),
    seed: setup.seed,
  });
  const began = performance.now();
  let reported = began;
  let state = twenty48Rules.start(setup);
  for (state of selfPlay(state, board => bestMove(board, depth))) {
    if (state.moves >= moveLimit) break;
    if (performance.now() - reported < millisecondsBetweenReports) continue;
    reported = performance.now();
    report(resultOf(state));
  }
  return {result: resultOf(state), milliseconds: performance.now() - began};
});
