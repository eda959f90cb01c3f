import {answerJob} from '../../../io/jobs.ts';
import {loadPlayer} from '../player/load-player.ts';
import {defaultPlayer} from '../rules/board.ts';
import {twenty48Rules} from '../rules/rules.ts';
import type {reviewJob} from './jobs.ts';
import {type JudgedMove, judgeGame} from './judge.ts';

const movesPerReport = 100;

answerJob<typeof reviewJob>(({setup, moves}, report) => {
  const {player, warning} = loadPlayer(defaultPlayer(setup));
  const judged: JudgedMove[] = [];
  for (const move of judgeGame(player, twenty48Rules.start(setup), moves)) {
    if (judged.push(warning && judged.length === 0 ? {...move, warning} : move) % movesPerReport === 0)
      report(judged.slice(-movesPerReport));
  }
  return judged;
});
