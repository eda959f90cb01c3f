import {type Host, perHost} from '../../../host/host.ts';
import {askAdviser} from '../player/adviser.ts';
import {type Board, type Direction, defaultPlayer} from '../rules/board.ts';
import {hasOneGoodMove} from './scale.ts';

export type Hint = {
  readonly move: Direction;
  /** How many moves can be played, and whether every other one is a mistake. */
  readonly choices: number;
  readonly isOnlyGoodMove: boolean;
};

const warningsGiven = perHost(() => new Set<string>());

/** The computer's move. It is undefined if no move is left, or if the search was stopped. */
export async function hintFor(host: Host, {tiles, size, rules}: Board): Promise<Hint | undefined> {
  const advice = await askAdviser({board: {tiles, size, rules}, player: defaultPlayer({size, rules})});
  if (!advice?.moves.length) return undefined;
  const {moves, warning} = advice;
  if (warning && !warningsGiven(host).has(warning)) {
    warningsGiven(host).add(warning);
    host.warnings.add(warning);
  }
  return {move: moves[0].move, choices: moves.length, isOnlyGoodMove: hasOneGoodMove(advice, size)};
}

export function describeHint({move, choices, isOnlyGoodMove}: Hint, arrow = ''): string {
  const remark = choices === 1 ? ' Nothing else can move.' : isOnlyGoodMove ? ' It is the only good move.' : '';
  return `Hint: move ${move}${arrow}.${remark}`;
}
