import {serve} from '../../io/worker.ts';
import type {Board} from './board.ts';
import {type Solution, solve} from './solver/solve.ts';

serve<Board, Solution, Solution>((board, onProgress) => solve(board, {onProgress}));
