import type {Outcome, Rules} from '../../../engine/rules.ts';
import {type Board, type Change, changed, isWon, largestValue, type Position} from './board.ts';
import type {Palette} from './palette.ts';

/** A board with the names it goes by. */
export type Puzzle = Position & {
  /** Its number, its file's stem or its code: the B in the images' names. */
  readonly name: string;
  /** The date, when it is that day's board. */
  readonly daily?: string;
};

export type Setup = Puzzle & {readonly palette: Palette; readonly turnLimit: number; readonly challenge: boolean};

export type State = {
  readonly board: Board;
  readonly turnsUsed: number;
  readonly turnsLeft: number;
  readonly stopped: boolean;
};

export type Move = Change | 'stop';

export type Ending = 'won' | 'stopped' | 'out of turns';

export function endingOf({board, turnsLeft, stopped}: State): Ending | undefined {
  if (isWon(board)) return 'won';
  if (stopped) return 'stopped';
  return turnsLeft === 0 ? 'out of turns' : undefined;
}

export const valueRule = `A value is a whole number from -${largestValue} to ${largestValue}.`;

function play(state: State, move: Move): Outcome<State> {
  if (endingOf(state)) return {refusal: 'The game is over.'};
  if (move === 'stop') return {state: {...state, stopped: true}};
  const present = state.board[move.row]?.[move.column];
  if (present === undefined) return {refusal: 'That cell is not on the board.'};
  if (!Number.isInteger(move.value) || Math.abs(move.value) > largestValue) return {refusal: valueRule};
  if (move.value === present) return {refusal: `That cell is ${present} already; no turn is spent.`};
  return {
    state: {
      ...state,
      board: changed(state.board, move),
      turnsUsed: state.turnsUsed + 1,
      turnsLeft: state.turnsLeft - 1,
    },
  };
}

export const zeroRules: Rules<Setup, State, Move> = {
  start: ({board, turnLimit}) => ({board, turnsUsed: 0, turnsLeft: turnLimit, stopped: false}),
  play,
  isOver: state => endingOf(state) !== undefined,
};

/** A typed whole number, or undefined. Adding zero turns -0 into 0. */
export const parseTyped = (text: string): number | undefined =>
  /^[-+−]?\d+$/.test(text) ? Number(text.replace('−', '-')) + 0 : undefined;
