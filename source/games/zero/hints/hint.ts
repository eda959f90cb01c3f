import type {Change} from '../rules/board.ts';

/** A move, and why it is right. In Signs the value may be the one that the cell holds, which settles the cell. */
export type Hint = Change & {
  readonly reason: string;
  /** The lines that the reason is about. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
};
