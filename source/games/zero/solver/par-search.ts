import type {Board, Cell} from '../rules/board.ts';
import {byValues} from './attempts.ts';
import {membersOf, sizeOf} from './bits.ts';
import {joinedBlock} from './block.ts';
import {impossible, type Line, linesOf, type Sides} from './line.ts';
import {type Checkpoint, mendBlock} from './mend-block.ts';
import {type Group, Planner} from './planner.ts';
import {QuickBounds} from './quick-bounds.ts';

const cellsIn = (group: Group): number => sizeOf(group.rows) * sizeOf(group.columns);

/** Most bounds fall to the first few spells. Later ones are longer, so they come ever less often. */
const directSpellsBy = (tests: number): number => 3 + Math.floor(Math.sqrt(tests / 2));

/**
 * Settles each bound in two ways by turns. One searches the whole board directly, by values.
 * The other takes the planner's cheapest plan and puts its groups to the test, until one plan holds.
 */
export class ParSearch {
  private readonly lines: Sides<Line>;
  private readonly bounds: QuickBounds;
  private readonly planner: Planner;
  private readonly checkpoint: Checkpoint;
  /** By a block's contents, since a board with a pattern has the same block in many places. */
  private readonly verdicts = new Map<string, Cell[] | undefined>();

  constructor(board: Board, checkpoint: Checkpoint) {
    this.lines = linesOf(board);
    this.bounds = new QuickBounds(this.lines);
    this.planner = new Planner(this.lines, this.bounds);
    this.checkpoint = checkpoint;
  }

  /** No win is shorter than this. */
  get atLeast(): number {
    return this.planner.atLeast;
  }

  /** The cells of a win in `atLeast` turns. When there is none, `atLeast` goes up by one. */
  tryAtBound(): Cell[] | undefined {
    const task = {lines: this.lines, budget: this.atLeast, isOneGroup: false};
    const direct = byValues(task, this.bounds.pricesIn(this.bounds.everything));
    for (let tests = 0, spells = 0; ; tests++) {
      this.checkpoint(0);
      for (; spells < directSpellsBy(tests); spells++) {
        const {done, value} = direct.next();
        if (done && !value) this.planner.raiseBound();
        if (done) return value;
        this.checkpoint(spells);
      }
      const plan = this.planner.plan();
      if (!plan) return undefined;
      // The smallest is the quickest to test, and may rule the plan out.
      const [smallest] = plan.filter(group => !group.cells).sort((one, other) => cellsIn(one) - cellsIn(other));
      if (!smallest) return plan.flatMap(group => group.cells ?? []);
      this.test(smallest);
    }
  }

  private test(group: Group): void {
    const [rows, columns] = [membersOf(group.rows), membersOf(group.columns)];
    group.cells = this.verdictOn(group)?.map(({row, column}) => ({row: rows[row], column: columns[column]}));
    if (!group.cells) group.atLeast = group.atLeast < cellsIn(group) ? group.atLeast + 1 : impossible;
  }

  private verdictOn(group: Group): Cell[] | undefined {
    const rows = membersOf(group.rows).map(row => this.lines.rows[row].narrowedTo(group.columns));
    const columns = membersOf(group.columns).map(column => this.lines.columns[column].narrowedTo(group.rows));
    const contents = [group.atLeast, columns.map(({need}) => need), rows.map(({need, values}) => [need, values])];
    const key = contents.join('/');
    if (!this.verdicts.has(key)) {
      const block = joinedBlock({rows, columns}, group.atLeast);
      this.verdicts.set(key, mendBlock(block, this.bounds.pricesIn(group), this.checkpoint));
    }
    return this.verdicts.get(key);
  }
}
