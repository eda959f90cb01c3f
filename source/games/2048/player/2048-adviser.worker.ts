import {serve} from '../../../io/worker.ts';
import type {Advice, AdviceRequest} from './adviser.ts';
import {loadPlayer} from './load-player.ts';

serve<AdviceRequest, Advice>(request => {
  const {player, warning} = loadPlayer(request.player);
  return {...player.analyse(request.board, request.depth), warning};
});
