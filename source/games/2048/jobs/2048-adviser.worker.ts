import {serve} from '../../../io/worker.ts';
import type {Direction} from '../board.ts';
import {bestMove} from '../player/player.ts';
import type {AdviceRequest} from './advice.ts';

serve<AdviceRequest, Direction | null>(request => bestMove(request, request.depth));
