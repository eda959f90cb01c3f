import type {Cell} from '../board.ts';
import {Auction} from './auction.ts';
import {type Block, isOverBudget, spareCells, transposed} from './block.ts';
import type {Price} from './buyer.ts';
import {mapSides} from './line.ts';
import {affordable, Market} from './prices.ts';
import {RowSearch} from './row-search.ts';
import {type Task, ValueSearch} from './value-search.ts';

/** Called often, and may throw to end the search. `effort` is 0 after a short piece of work, and more after a longer. */
export type Checkpoint = (effort: number) => void;

/** A search that pauses after each spell of work, and ends with cells that mend the block, or with none. */
type Attempt = Generator<void, Cell[] | undefined>;

const biddingRounds = 2;
const hagglingRounds = 60;

/** Each spell is longer than the last by this many tries, which take about as long in either search. */
const valueTries = 5000;
const patternTries = 200;

/** Nearly every block is settled by values within this many spells. */
const headStart = 4;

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
function* byPatterns(block: Block, prices: readonly Price[]): Attempt {
  const market = new Market(block, prices);
  market.haggle(hagglingRounds, block.budget);
  const narrowed = affordable(market.quotes(), block.budget);
  if (isOverBudget(narrowed)) return undefined;
  let byColumns = spareCells(narrowed.columns, block.budget) < spareCells(narrowed.rows, block.budget);
  const searches: RowSearch[] = [];
  for (let spell = 0; ; spell++, byColumns = !byColumns) {
    searches[spell % 2] ??= new RowSearch(byColumns ? transposed(narrowed) : narrowed);
    const outcome = searches[spell % 2].advance(patternTries * (spell + headStart));
    if (outcome === 'none') return undefined;
    if (outcome !== 'unfinished')
      return byColumns ? outcome.map(({row, column}) => ({row: column, column: row})) : outcome;
    yield;
  }
}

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
