import {range, sum} from '../../../core/lists.ts';
import {type Cell, largestValue} from '../board.ts';
import {allOf, type Bits, membersOf, sizeOf, subsetSums} from './bits.ts';
import {type Block, impossible, innerBlock, type Line} from './line.ts';

function patternsOf(line: Line): Bits[] {
  const least = line.need === 0 ? 2 : 1;
  const patterns: Bits[] = [];
  for (let pattern = 1; pattern < line.rise.length; pattern++) {
    if (sizeOf(pattern) >= least && line.isMendedBy(pattern)) patterns.push(pattern);
  }
  return patterns.sort((one, other) => sizeOf(one) - sizeOf(other));
}

const fewest = (line: Line): number => sizeOf(patternsOf(line)[0] ?? allOf(30));

function cellsFor(amount: number, rooms: readonly number[]): number {
  let [cells, left] = [0, amount];
  while (left > 0 && cells < rooms.length) left -= rooms[cells++];
  return left > 0 ? impossible : cells;
}

function searchRows(block: Block, budget: number, limit: number): Cell[] | undefined | 'unfinished' {
  const [height, width] = [block.rows.length, block.columns.length];
  const spare = budget - sum(block.rows.map(fewest));
  if (spare < 0) return undefined;
  const tight = block.rows.map(row => patternsOf(row).filter(pattern => sizeOf(pattern) === fewest(row)).length);
  const order = range(height).sort((one, other) => tight[one] - tight[other]);
  const {rows, columns} = innerBlock(block, order, range(width));
  const least = rows.map(fewest);
  const patterns = rows.map((row, at) => patternsOf(row).filter(pattern => sizeOf(pattern) <= least[at] + spare));
  const sets = 1 << width;
  const most = range(height + 1).map(at =>
    range(spare + 1).map(() => new Int16Array(sets).fill(at < height ? -999 : 0)),
  );
  for (let at = height - 1; at >= 0; at--) {
    const own = range(spare + 1).map(() => new Int16Array(sets).fill(-999));
    for (const pattern of patterns[at]) {
      const table = own[sizeOf(pattern) - least[at]];
      for (let set = 0; set < sets; set++) table[set] = Math.max(table[set], rows[at].mostAdded(pattern, set));
    }
    for (let extra = 0; extra <= spare; extra++) {
      for (let used = 0; used <= extra; used++) {
        const [table, here, later] = [most[at][extra], own[used], most[at + 1][extra - used]];
        for (let set = 0; set < sets; set++) table[set] = Math.max(table[set], here[set] + later[set]);
      }
    }
  }
  const rooms = (sign: number): number[][][] =>
    range(height + 1).map(at =>
      columns.map(({values}) =>
        values
          .slice(at)
          .map(value => largestValue - sign * value)
          .sort((a, b) => b - a),
      ),
    );
  const [rises, falls] = [rooms(1), rooms(-1)];
  const lacking = range(height + 1).map(() => subsetSums(columns.map(column => column.need)));
  const leastFrom = range(height + 1).map(at => sum(least.slice(at)));
  const chosen: Bits[] = [];
  let steps = 0;
  const visit = (at: number, extra: number, joined: Bits[]): boolean => {
    if (at === height) return true;
    if (++steps > limit) return false;
    const [row, lack, next] = [rows[at], lacking[at], lacking[at + 1]];
    const options: {pattern: Bits; left: number; wanted: number}[] = [];
    for (const pattern of patterns[at]) {
      const left = extra - (sizeOf(pattern) - least[at]);
      if (left < 0) break;
      const cellsLeft = leastFrom[at + 1] + left;
      let apart = 1;
      for (const group of joined) if ((group & pattern) === 0) apart++;
      if (apart + height - at - 2 > cellsLeft) continue;
      let wanted = 0;
      const total = lack[sets - 1] - row.need;
      for (let column = 0; column < width; column++) {
        const [alone, others] = [1 << column, (sets - 1) ^ (1 << column)];
        wanted += Math.max(
          cellsFor(lack[alone] - row.mostAdded(pattern, alone), rises[at + 1][column]),
          cellsFor(lack[others] - row.mostAdded(pattern, others) - total, falls[at + 1][column]),
        );
      }
      if (wanted <= cellsLeft) options.push({pattern, left, wanted});
    }
    options.sort((a, b) => a.wanted - a.left - (b.wanted - b.left) || b.left - a.left);
    for (const {pattern, left} of options) {
      const limits = most[at + 1][left];
      let set = 0;
      for (; set < sets; set++) {
        next[set] = lack[set] - row.mostAdded(pattern, set);
        if (next[set] > limits[set]) break;
      }
      if (set < sets) continue;
      chosen[at] = pattern;
      const merged = joined.reduce((all, group) => (group & pattern ? all | group : all), 0);
      if (visit(at + 1, left, [merged, ...joined.filter(group => (group & pattern) === 0)])) return true;
    }
    return false;
  };
  if (
    !visit(
      0,
      spare,
      range(width).map(column => 1 << column),
    )
  )
    return steps > limit ? 'unfinished' : undefined;
  return chosen.flatMap((pattern, at) => membersOf(pattern).map(column => ({row: order[at], column})));
}

export function mendBlock(block: Block, budget: number, checkpoint: () => void): Cell[] | undefined {
  if (sum(block.columns.map(fewest)) > budget) return undefined;
  for (let limit = 1000; ; limit *= 2) {
    checkpoint();
    const cells = searchRows(block, budget, limit);
    if (cells !== 'unfinished') return cells;
    const turned = searchRows({rows: block.columns, columns: block.rows}, budget, limit);
    if (turned !== 'unfinished') return turned?.map(({row, column}) => ({row: column, column: row}));
  }
}
