import {editions, loadLayout} from '../../games/candy/files.ts';
import {checkFinishable} from '../../games/candy/finishable.ts';
import type {Layout} from '../../games/candy/layout.ts';
import type {Variant} from '../../games/candy/movement.ts';
import type {GameOptions} from './arguments.ts';

/** The layout and rules that the options ask for, once it is known that a pawn can finish under them. */
export function chosenGame(options: GameOptions): Variant & {readonly layout: Layout} {
  const layout = loadLayout(options.layout ?? editions[0]);
  const variant = {forwardOnly: options.forwardOnly ?? false, endExact: options.endExact ?? false};
  checkFinishable(layout, variant);
  return {...variant, layout};
}
