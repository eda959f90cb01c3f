import type {Board} from '../rules/board.ts';

/** What `2048-adviser` is asked. It answers with a direction, or null when no move is left. */
export type AdviceRequest = Board & {readonly depth?: number};
