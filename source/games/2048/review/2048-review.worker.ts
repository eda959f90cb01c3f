import {serve} from '../../../io/worker.ts';
import {loadPlayer} from '../player/load-player.ts';
import {defaultPlayer} from '../rules/board.ts';
import {type JudgedMove, judgeGame} from './judge.ts';
import type {ReviewProgress, ReviewRequest} from './reviewer.ts';

const movesPerReport = 100;

serve<ReviewRequest, null, ReviewProgress>(({setup, moves}, report) => {
  const {player, warning} = loadPlayer(defaultPlayer(setup));
  if (warning) report({warning});
  const judged: JudgedMove[] = [];
  for (const move of judgeGame(player, setup, moves)) {
    if (judged.push(move) === movesPerReport) report({judged: judged.splice(0)});
  }
  report({judged});
  return null;
});
