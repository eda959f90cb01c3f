import {sum} from '../../../engine/lists.ts';
import {capitalised, counted, listed} from '../../../engine/words.ts';
import {type Board, type Change, columnSums, type Line, largestValue, rowSums} from '../rules/board.ts';
import type {Hint} from './hint.ts';

/** Moves that are joined by shared rows and columns. Its rows add up to the same as its columns. */
export type Group = {readonly moves: readonly Change[]; readonly rows: number[]; readonly columns: number[]};

/** A group's rows, or its columns, that do not sum to zero. */
type Side = {readonly kind: Line['kind']; readonly lines: readonly number[]; readonly sums: readonly number[]};

const distinct = (indices: readonly number[]): number[] => [...new Set(indices)].sort((one, other) => one - other);

/** The groups of a win, the smallest first. */
function groupsOf(win: readonly Change[]): Group[] {
  let groups: Change[][] = [];
  for (const move of win) {
    const joined = groups.filter(group => group.some(({row, column}) => row === move.row || column === move.column));
    groups = [...groups.filter(group => !joined.includes(group)), [...joined.flat(), move]];
  }
  return groups
    .sort((one, other) => one.length - other.length)
    .map(moves => ({
      moves,
      rows: distinct(moves.map(move => move.row)),
      columns: distinct(moves.map(move => move.column)),
    }));
}

const named = (kind: Line['kind'], lines: readonly number[]): string =>
  `${kind}${lines.length > 1 ? 's' : ''} ${listed(lines, 'and')}`;

const offBy = (total: number): string => `${Math.abs(total)} ${total > 0 ? 'over' : 'under'}`;

function sideOf(kind: Line['kind'], indices: readonly number[], allSums: readonly number[]): Side {
  const lines = indices.filter(index => allSums[index] !== 0);
  return {kind, lines, sums: lines.map(index => allSums[index])};
}

function reasonFor(board: Board, group: Group): string {
  const rows = sideOf('row', group.rows, rowSums(board));
  const columns = sideOf('column', group.columns, columnSums(board));
  const [few, many] = rows.lines.length <= columns.lines.length ? [rows, columns] : [columns, rows];
  const [fewName, manyName] = [few, many].map(side => named(side.kind, side.lines));
  const [turns, total] = [group.moves.length, sum(rows.sums)];
  const lineCount = few.lines.length + many.lines.length;
  // A group of k lines takes k - 1 turns, unless the limit on a cell's value forces a longer way.
  const direct = turns === Math.max(1, few.lines.length) + many.lines.length - 1;
  const ending = (plan: string): string =>
    direct ? `: ${plan}.` : `, but cells stop at ±${largestValue}: it takes ${counted(turns, 'turn')}.`;
  if (few.lines.length === 0) {
    const through = named(few.kind, few.kind === 'row' ? group.rows : group.columns);
    return `${manyName} cancel (${many.sums.join(', ')})${ending(`mend them through ${through}`)}`;
  }
  if (many.lines.length === 1)
    return `${fewName} and ${manyName} are both ${offBy(total)}${ending('one cell mends both')}`;
  if (few.lines.length === 1) {
    return `${fewName} is ${offBy(total)}, and so are ${manyName} together${ending('share it out')}`;
  }
  return `${fewName} add up to ${total}, as do ${manyName}${ending(`${lineCount} lines take ${turns} turns`)}`;
}

/** Prefers a move that is alone on one of its lines, because that line's sum then tells its value. */
function plainestMove({moves}: Group): Change {
  const isAlone = (move: Change, kind: Line['kind']): boolean =>
    moves.every(other => other === move || other[kind] !== move[kind]);
  return moves.find(move => isAlone(move, 'row') || isAlone(move, 'column')) ?? moves[0];
}

/** Explains a move from the smallest group of this win. Undefined if the win has no moves. */
export function classicHint(board: Board, win: readonly Change[]): Hint | undefined {
  const [group] = groupsOf(win);
  if (!group) return undefined;
  const {rows, columns} = group;
  return {...plainestMove(group), reason: capitalised(reasonFor(board, group)), rows, columns};
}
