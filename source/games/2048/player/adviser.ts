import {Job} from '../../../io/jobs.ts';
import type {Board, PlayerName} from '../rules/board.ts';
import type {Analysis} from './player.ts';

export type AdviceRequest = {readonly boards: readonly Board[]; readonly player: PlayerName; readonly depth?: number};

/** One analysis for each board. `warning` is set if the learned player's weights could not be read. */
export type Advice = {readonly analyses: readonly Analysis[]; readonly warning?: string};

export const adviserJob = new Job<AdviceRequest, Advice>('2048-adviser');

/** Rates the boards' moves in a worker. The answer is undefined if the signal aborts first. */
export const askAdviser = (request: AdviceRequest, signal?: AbortSignal): Promise<Advice | undefined> =>
  adviserJob.run(request, {signal});
