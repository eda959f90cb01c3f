import type {Cell} from '../rules/board.ts';
import {Auction} from './auction.ts';
import {type Block, isOverBudget, spareCells, transposed} from './block.ts';
import type {Price} from './buyer.ts';
import {affordable, Market} from './prices.ts';
import {RowSearch} from './row-search.ts';
import {type Task, ValueSearch} from './value-search.ts';

/** A search that pauses after each spell of work, and ends with cells that mend the block, or with none. */
type Attempt = Generator<void, Cell[] | undefined>;

const biddingRounds = 2;
const hagglingRounds = 60;

/** Each spell is longer than the last by this many tries. */
const valueTries = 5000;
const patternTries = 200;

/** Best where few values are open to each cell. It goes by rows and by columns in turn, as either can be far quicker. */
export function* byValues(task: Task, prices: readonly Price[]): Attempt {
  const auction = new Auction(task.lines, task.budget, prices);
  const searches: ValueSearch[] = [];
  for (let spell = 0; ; spell++) {
    auction.bid(spell === 0 ? 1 : biddingRounds);
    if (auction.slack < 0) return undefined;
    searches[spell % 2] ??= new ValueSearch(auction, task, spell % 2 === 1);
    const outcome = searches[spell % 2].advance(valueTries * (spell + 1));
    if (outcome === 'none') return undefined;
    if (outcome !== 'unfinished') return outcome.map(({row, column}) => ({row, column}));
    yield;
  }
}

/** Best where many cells change, and their values can be shared out in countless ways. It too goes both ways. */
export function* byPatterns(block: Block, prices: readonly Price[]): Attempt {
  const market = new Market(block, prices);
  market.haggle(hagglingRounds, block.budget);
  const narrowed = affordable(market.quotes(), block.budget);
  if (isOverBudget(narrowed)) return undefined;
  let byColumns = spareCells(narrowed.columns, block.budget) < spareCells(narrowed.rows, block.budget);
  const searches: RowSearch[] = [];
  for (let spell = 0; ; spell++, byColumns = !byColumns) {
    searches[spell % 2] ??= new RowSearch(byColumns ? transposed(narrowed) : narrowed);
    const outcome = searches[spell % 2].advance(patternTries * (spell + 4));
    if (outcome === 'none') return undefined;
    if (outcome !== 'unfinished')
      return byColumns ? outcome.map(({row, column}) => ({row: column, column: row})) : outcome;
    yield;
  }
}
