import {editions, loadLayout} from '../load-layout.ts';
import {checkFinishable} from '../rules/finishable.ts';
import type {Layout} from '../rules/layout.ts';
import type {Variant} from '../rules/movement.ts';
import type {GameOptions} from './arguments.ts';

/** The layout and rules that the options ask for, once it is known that a pawn can finish under them. */
export function chosenGame(options: GameOptions): Variant & {readonly layout: Layout} {
  const layout = loadLayout(options.layout ?? editions[0]);
  const variant = {forwardOnly: options.forwardOnly ?? false, endExact: options.endExact ?? false};
  checkFinishable(layout, variant);
  return {...variant, layout};
}
