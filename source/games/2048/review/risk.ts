import {range} from '../../../engine/lists.ts';
import {type Board, directions, emptyCells, lanesOf, rankOf, sizes} from '../rules/board.ts';
import {chanceOfFour} from '../rules/rules.ts';

/** A board's tiles as ranks, which a search can slide with no allocation. */
export type Ranks = Uint8Array;

export type Variant = Omit<Board, 'tiles'>;

export const ranksOf = ({tiles}: Board): Ranks => Uint8Array.from(tiles, rankOf);

/** For each size and direction, the cells of one lane after another. */
export const cellOrders = range(sizes.most + 1).map(size =>
  directions.map(direction => Uint8Array.from(lanesOf(size, direction).flat())),
);

/** The slide rule again, for speed; a test holds it to the first. Returns the free cells, or 0 if nothing moves. */
export function slideRanks(from: Ranks, to: Ranks, direction: number, {size, rules}: Variant): number {
  const order = cellOrders[size][direction];
  const mostMerges = rules === 'standard' ? size : 1;
  let free = 0;
  let moved = false;
  for (let start = 0; start < order.length; start += size) {
    let filled = start;
    let mergeable = 0;
    let merges = 0;
    for (let place = start; place < start + size; place++) {
      const rank = from[order[place]];
      if (rank === 0) continue;
      if (rank === mergeable && merges++ < mostMerges) {
        to[order[filled - 1]]++;
        mergeable = 0;
      } else {
        to[order[filled++]] = rank;
        mergeable = rank;
      }
      moved ||= filled <= place;
    }
    for (; filled < start + size; filled++, free++) to[order[filled]] = 0;
  }
  return moved ? free : 0;
}

export const riskMoves = 5;

/** For each number of moves still to make, the boards that the four directions give. */
const boards = range(riskMoves + 1).map(() =>
  directions.map(() => ({ranks: new Uint8Array(sizes.most ** 2), free: 0})),
);

/** The risks found lately, each in the slot of its board's 53-bit hash. Many ways of dealing lead to the same board. */
const known = {hashes: new Float64Array(2 ** 14), risks: new Float64Array(2 ** 14)};

/** The search stops once the risk passes `limit`, since a safer move is then known. */
function beforeTile(ranks: Ranks, free: number, moves: number, limit: number, variant: Variant): number {
  const {size, rules} = variant;
  let low = 2 * moves + Number(rules === 'standard');
  let high = size;
  let hasPair = false;
  for (let cell = 0; cell < size * size; cell++) {
    const rank = ranks[cell];
    low = Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) + rank;
    high = Math.imul(high ^ (high >>> 13), 0x297a2d39) + rank;
    hasPair ||=
      rank !== 0 && ((cell >= size && rank === ranks[cell - size]) || (cell % size > 0 && rank === ranks[cell - 1]));
  }
  // Merging that pair makes up for the new tile.
  if (hasPair && free === moves) return 0;
  const hash = (Math.imul(high, 0x2c1b3c6d) >>> 11) * 2 ** 32 + (low >>> 0);
  const slot = (low ^ high) & (known.hashes.length - 1);
  if (known.hashes[slot] === hash) return known.risks[slot];
  let risk = 0;
  for (let cell = 0; cell < size * size && risk < limit; cell++) {
    if (ranks[cell] !== 0) continue;
    ranks[cell] = 1;
    risk += ((1 - chanceOfFour) * beforeMove(ranks, moves, variant)) / free;
    ranks[cell] = 2;
    risk += (chanceOfFour * beforeMove(ranks, moves, variant)) / free;
    ranks[cell] = 0;
  }
  if (risk < limit) {
    known.hashes[slot] = hash;
    known.risks[slot] = risk;
  }
  return risk;
}

function beforeMove(ranks: Ranks, moves: number, variant: Variant): number {
  const next = boards[moves];
  for (let direction = 0; direction < next.length; direction++) {
    next[direction].free = slideRanks(ranks, next[direction].ranks, direction, variant);
    // A board with a free cell has a move, and each move fills at most one.
    if (next[direction].free >= moves) return 0;
  }
  let least = 1;
  for (let free = moves - 1; free > 0; free--) {
    for (const board of next) {
      if (board.free === free && least > 0)
        least = Math.min(least, beforeTile(board.ranks, free, moves - 1, least, variant));
    }
  }
  return least;
}

/** For a board straight after a move: the exact chance that the game is over before so many more, at their safest. */
export function riskOf(board: Board, moves = riskMoves): number {
  const free = emptyCells(board.tiles).length;
  return free > moves ? 0 : Math.min(1, beforeTile(ranksOf(board), free, moves, 1, board));
}
