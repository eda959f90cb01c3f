import {WorkerClient} from '../../../io/worker.ts';
import type {Board, PlayerName} from '../rules/board.ts';
import type {Analysis} from './player.ts';

export type AdviceRequest = {readonly board: Board; readonly player: PlayerName; readonly depth?: number};

/** `warning` says why the heuristic player answered, if the learned one could not be loaded. */
export type Advice = Analysis & {readonly warning?: string};

/** It holds nothing about a game and is never cancelled, so every player in the process can share it. */
const worker = new WorkerClient<AdviceRequest, Advice>('2048-adviser');

/** Rates a position's moves in a worker. Answers come in order, and are undefined if the job was stopped. */
export const askAdviser = (request: AdviceRequest): Promise<Advice | undefined> => worker.ask(request);
