import {serve} from '../../../io/worker.ts';
import type {Direction} from '../rules/board.ts';
import type {AdviceRequest} from './advice.ts';
import {bestMove} from './player.ts';

serve<AdviceRequest, Direction | null>(request => bestMove(request, request.depth));
