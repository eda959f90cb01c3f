import type {Cell} from '../board.ts';
import {type Block, isOverBudget, spareCells, transposed} from './block.ts';
import type {Price} from './buyer.ts';
import {affordable, Market, type PricedChoice} from './prices.ts';
import {RowSearch} from './row-search.ts';

type Outcome = Cell[] | 'none' | 'unfinished';

const triesPerSpell = 2000;

/** Most blocks are settled at once. The others earn better prices and a longer search, and last an unlimited one. */
const spellsPerAttempt = [2, 8, Number.POSITIVE_INFINITY];

/** Up to this many cells, searching is quicker than haggling. */
const smallBlock = 30;

/** Searches by rows and by columns in turn, because either can be far quicker than the other. */
function searchBothWays(block: Block<PricedChoice>, spells: number, checkpoint: () => void): Outcome {
  let byColumns = spareCells(block.columns, block.budget) < spareCells(block.rows, block.budget);
  const searches: RowSearch[] = [];
  for (let spell = 0; spell < spells; spell++, byColumns = !byColumns) {
    checkpoint();
    searches[spell % 2] ??= new RowSearch(byColumns ? transposed(block) : block);
    const outcome = searches[spell % 2].advance(triesPerSpell);
    if (outcome === 'none') return outcome;
    if (outcome !== 'unfinished')
      return byColumns ? outcome.map(({row, column}) => ({row: column, column: row})) : outcome;
  }
  return 'unfinished';
}

/** Cells within the budget that mend the block. Undefined proves that none both mend it and join it into one group. */
export function mendBlock(block: Block, openingPrices: readonly Price[], checkpoint: () => void): Cell[] | undefined {
  if (isOverBudget(block)) return undefined;
  const market = new Market(block, openingPrices);
  const cells = block.rows.length * block.columns.length;
  let outcome: Outcome = 'unfinished';
  for (let attempt = 0; outcome === 'unfinished'; attempt++) {
    if (attempt > 0 || cells > smallBlock) market.haggle(cells / 2, block.budget);
    const narrowed = affordable(market.quotes(), block.budget);
    outcome = isOverBudget(narrowed) ? 'none' : searchBothWays(narrowed, spellsPerAttempt[attempt], checkpoint);
  }
  return outcome === 'none' ? undefined : outcome;
}
