import type {Cell} from '../rules/board.ts';
import {byPatterns, byValues} from './attempts.ts';
import {type Block, isOverBudget} from './block.ts';
import type {Price} from './buyer.ts';
import {mapSides} from './line.ts';

/** Called often, and may throw to end the search. `effort` is 0 after a short piece of work, and more after a longer. */
export type Checkpoint = (effort: number) => void;

/** Nearly every block is settled by values within this many spells. The two searches then take turns. */
const headStart = 4;

/**
 * Cells within the budget that mend the block.
 * Undefined proves that it is not a group of that many cells in any shortest win with as many groups as can be.
 */
export function mendBlock(block: Block, prices: readonly Price[], checkpoint: Checkpoint): Cell[] | undefined {
  if (isOverBudget(block)) return undefined;
  const values = byValues({lines: mapSides(block, ({line}) => line), budget: block.budget, isOneGroup: true}, prices);
  const patterns = byPatterns(block, prices);
  for (let spell = 0; ; spell++) {
    const {done, value} = (spell < headStart || spell % 2 === 1 ? values : patterns).next();
    if (done) return value;
    checkpoint(spell);
  }
}
