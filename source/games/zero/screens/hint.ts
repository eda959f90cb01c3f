import type {Message} from '../../../app/screen.ts';
import type {Change} from '../rules/board.ts';
import type {State} from '../rules/rules.ts';
import type {Solution} from '../solver/solve.ts';
import {patience} from '../solver/solver-cache.ts';
import {canBeWon, hintText, whyNoWin} from '../wording.ts';

/** The hint for one position: asked for once, it names a cell; asked again, the value too. */
export class Hint {
  change: Change | undefined;
  private asked = 0;
  private outOfPatience = false;

  /** Calls back if the wait for a proof grows too long, and any win will have to do. */
  ask(onImpatience: () => void): void {
    // Forgotten, so that the cursor is taken to it again.
    this.change = undefined;
    if (++this.asked > 1) return;
    setTimeout(() => {
      this.outOfPatience = true;
      onImpatience();
    }, patience).unref();
  }

  /** Returns the change when the solver's news has just made it known. */
  learn(state: State, solution: Solution | undefined): Change | undefined {
    if (this.asked === 0 || this.change || !canBeWon(state, solution)) return undefined;
    if (solution?.proven || this.outOfPatience) this.change = solution?.moves[0];
    return this.change;
  }

  message(state: State, solution: Solution | undefined): Message | undefined {
    const {asked, change} = this;
    if (solution && canBeWon(state, solution) === false) {
      const advice = `No hint can win from here. ${state.turnsUsed > 0 ? 'z undoes; ' : ''}s stops and scores.`;
      return {text: asked > 0 ? advice : whyNoWin(state, solution), tone: 'warning'};
    }
    if (!change) return asked > 0 ? {text: 'Looking for the shortest win…', tone: 'muted'} : undefined;
    return {text: hintText(change, asked > 1) + (asked > 1 ? '' : ' Press t again for its value.'), tone: 'accent'};
  }
}
