import {answerJob} from '../../../io/jobs.ts';
import type {adviserJob} from './adviser.ts';
import {loadPlayer} from './load-player.ts';

answerJob<typeof adviserJob>(request => {
  const loaded = loadPlayer(request.player);
  return {...loaded.player.analyse(request.board, request.depth), warning: loaded.warning};
});
