import type {Outcome, Rules} from '../../../engine/rules.ts';
import type {Session} from '../../../engine/session.ts';
import {asciiDigits} from '../../../engine/words.ts';
import {
  type Cell,
  type Change,
  changed,
  defaultTurnLimit,
  hasCell,
  isWon,
  largestValue,
  type Position,
  sameCell,
} from './board.ts';
import type {Palette} from './palette.ts';
import {variantOf} from './variants.ts';

/** A board, and where it comes from. */
export type Puzzle = Position & {
  /** Its number, its file's stem, its code or `levelN`: the B in the images' names. */
  readonly name: string;
  /** The date, when it is that day's board. */
  readonly daily?: string;
  /** Whether that day was over when the game began. */
  readonly past?: boolean;
  readonly level?: number;
  /** Its number in the book of pictures. */
  readonly picture?: number;
  /** Colours of its own, which come before any colour table. */
  readonly palette?: Palette;
  /** A level has a limit of its own. */
  readonly turnLimit?: number;
};

export type Setup = Puzzle & {readonly palette: Palette; readonly turnLimit: number; readonly challenge: boolean};

export type State = Position & {
  readonly turnsUsed: number;
  readonly turnsLeft: number;
  readonly stopped: boolean;
  /** In Signs, the cells that the player has marked as settled. */
  readonly marked?: readonly Cell[];
};

/** In Signs, a change may only flip a sign, and `mark` sets or clears a cell's mark without taking a turn. */
export type Move = Change | {readonly mark: Cell} | 'stop';

export type ZeroSession = Session<Setup, State, Move>;

export const isChange = (move: Move): move is Change => move !== 'stop' && !('mark' in move);

export const flipOf = ({board}: Position, {row, column}: Cell): Change => ({row, column, value: -board[row][column]});

export const turnLimitOf = (puzzle: Puzzle): number => puzzle.turnLimit ?? defaultTurnLimit(puzzle.board);

export type Ending = 'won' | 'stopped' | 'out of turns';

export function endingOf({board, turnsLeft, stopped}: State): Ending | undefined {
  if (isWon(board)) return 'won';
  if (stopped) return 'stopped';
  return turnsLeft === 0 ? 'out of turns' : undefined;
}

export const valueRule = `A value is a whole number from -${largestValue} to ${largestValue}.`;

function toggleMark(state: State, cell: Cell): Outcome<State> {
  if (!state.locked) return {refusal: 'Only Signs has marks.'};
  const {marked = []} = state;
  return {
    state: {
      ...state,
      marked: hasCell(marked, cell) ? marked.filter(other => !sameCell(other, cell)) : [...marked, cell],
    },
  };
}

function change(state: State, move: Change): Outcome<State> {
  const present = state.board[move.row][move.column];
  if (!Number.isInteger(move.value) || Math.abs(move.value) > largestValue) return {refusal: valueRule};
  if (move.value === present) return {refusal: `That cell is ${present} already; no turn is spent.`};
  const refusal = variantOf(state).refusal(present, move);
  if (refusal) return {refusal};
  const board = changed(state.board, move);
  return {state: {...state, board, turnsUsed: state.turnsUsed + 1, turnsLeft: state.turnsLeft - 1}};
}

function play(state: State, move: Move): Outcome<State> {
  if (endingOf(state)) return {refusal: 'The game is over.'};
  if (move === 'stop') return {state: {...state, stopped: true}};
  const cell = isChange(move) ? move : move.mark;
  if (state.board[cell.row]?.[cell.column] === undefined) return {refusal: 'That cell is not on the board.'};
  if (hasCell(state.locked, cell)) return {refusal: 'That cell is locked: its sign is right.'};
  return isChange(move) ? change(state, move) : toggleMark(state, cell);
}

export const zeroRules: Rules<Setup, State, Move> = {
  start: ({board, locked, turnLimit}) => ({
    board,
    ...(locked && {locked}),
    turnsUsed: 0,
    turnsLeft: turnLimit,
    stopped: false,
  }),
  play,
  isOver: state => endingOf(state) !== undefined,
};

/** A typed whole number, or undefined. Adding zero turns -0 into 0. */
export function parseTyped(typed: string): number | undefined {
  const text = asciiDigits(typed).replace('−', '-');
  return /^[-+]?\d+$/.test(text) ? Number(text) + 0 : undefined;
}
