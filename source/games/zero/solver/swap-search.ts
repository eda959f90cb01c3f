import {Random} from '../../../engine/random.ts';
import type {Board, Cell, Change} from '../rules/board.ts';
import {Network} from './network.ts';
import {cellsOf} from './values.ts';

/** A cell stays as it is for up to this many steps after it is opened, and after it is closed. */
const longestOpen = 7;
const longestClosed = 12;

/** Up to this much is added to each score at random, which gets the search out of ruts. */
const luck = 2;

/** Lower than any surplus can make a score. */
const lastResort = -10_000;

/** A cell, with the step until which it must stay as it is, so that a swap is not simply undone. */
type Slot = Cell & {isOpen: boolean; frozenUntil: number};

/**
 * A tabu search for shorter wins, which proves nothing. It keeps one cell fewer open than the best win has,
 * and swaps them one at a time to bring down the surplus that they cannot carry.
 */
export class SwapSearch {
  private readonly slots: readonly Slot[];
  private readonly network: Network;
  private readonly trial: Network;
  private readonly random = Random.seeded(0, 0);
  private steps = 0;
  private left: number;

  constructor(board: Board, win: readonly Change[]) {
    this.slots = cellsOf(board).map(({row, column}) => ({row, column, isOpen: false, frozenUntil: 0}));
    for (const {row, column} of win) this.slots[row * board.length + column].isOpen = true;
    this.network = new Network(board, win);
    this.trial = new Network(board, []);
    this.left = this.network.settle();
  }

  /** Goes on for this many steps. Returns the best win that they find, which is shorter than any before it. */
  advance(steps: number): Change[] | undefined {
    let win: Change[] | undefined;
    for (let step = 0; step < steps; step++) {
      this.steps++;
      if (this.left > 0) this.openOne();
      this.closeOne();
      if (this.left === 0) win = this.takeWin();
    }
    return win;
  }

  /** Also closes the cells that the win leaves as they were, so that the next must be shorter still. */
  private takeWin(): Change[] {
    const win = this.network.changes();
    for (const slot of this.slots) {
      slot.isOpen = win.some(({row, column}) => row === slot.row && column === slot.column);
      if (!slot.isOpen) this.network.close(slot);
    }
    return win;
  }

  private openOne(): void {
    const slot = this.best(false, slot => {
      if (!this.network.wouldHelp(slot)) return 2 * lastResort;
      this.trial.copy(this.network);
      this.trial.open(slot);
      return -this.trial.settle();
    });
    this.network.open(slot);
    this.network.settle();
    slot.isOpen = true;
    slot.frozenUntil = this.steps + 1 + this.random.below(longestOpen);
  }

  private closeOne(): void {
    const slot = this.best(true, slot => {
      this.trial.copy(this.network);
      this.trial.close(slot);
      return -this.trial.settle();
    });
    this.network.close(slot);
    this.left = this.network.settle();
    slot.isOpen = false;
    slot.frozenUntil = this.steps + 2 + this.random.below(longestClosed);
  }

  /** The open or closed cell that scores highest. A frozen one is the last resort. */
  private best(isOpen: boolean, score: (slot: Slot) => number): Slot {
    let best = this.slots[0];
    let highest = Number.NEGATIVE_INFINITY;
    for (const slot of this.slots) {
      if (slot.isOpen !== isOpen) continue;
      const points = (slot.frozenUntil > this.steps ? lastResort : score(slot)) + luck * this.random.fraction();
      if (points <= highest) continue;
      highest = points;
      best = slot;
    }
    return best;
  }
}
