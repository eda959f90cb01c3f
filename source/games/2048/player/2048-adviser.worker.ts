import {answerJob} from '../../../io/jobs.ts';
import type {adviserJob} from './adviser.ts';
import {loadPlayer} from './load-player.ts';

answerJob<typeof adviserJob>(request => {
  const loaded = loadPlayer(request.player);
  const analyses = request.boards.map(board => loaded.player.analyse(board, request.depth));
  // The warning is read last, because a search may be the first to need the late weights.
  return {analyses, warning: loaded.warning};
});
