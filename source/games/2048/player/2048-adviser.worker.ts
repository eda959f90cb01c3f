import {answerJob} from '../../../io/jobs.ts';
import type {adviserJob} from './adviser.ts';
import {loadPlayer} from './load-player.ts';

answerJob<typeof adviserJob>(request => {
  const {player, warning} = loadPlayer(request.player);
  return {...player.analyse(request.board, request.depth), warning};
});
