import {serve} from '../../../io/worker.ts';
import type {Board} from '../rules/board.ts';
import {type Solution, solve} from './solve.ts';

serve<Board, Solution, Solution>((board, onProgress) => solve(board, {onProgress}));
