import {range} from '../../../engine/lists.ts';
import {capitalised, counted} from '../../../engine/words.ts';
import {type Board, type Direction, directions, emptyCells, lanesOf, largestTile} from '../rules/board.ts';
import {legalMoves, slide, travels} from '../rules/slide.ts';
import {percent} from '../wording.ts';
import {riskOf} from './risk.ts';

/** A move, with the board before it and the board that it leaves for the new tile. */
type Step = {readonly before: Board; readonly move: Direction; readonly after: Board};

/** Words that follow the move's name, if they are true of it and are not as true of the better move. */
type Reason = (played: Step, better: Step) => string | false | undefined;

/** Tiles below this merge too easily for their places to matter. */
const leastLargeTile = 16;

const withArticle = (tile: number): string => `${String(tile).startsWith('8') ? 'an' : 'a'} ${tile}`;

const lanesAcross = ({size}: Board) => [...lanesOf(size, 'left'), ...lanesOf(size, 'up')];

const neighboursOf = (board: Board, cell: number): number[] =>
  lanesAcross(board)
    .filter(lane => lane.includes(cell))
    .flatMap(lane => [-1, 1].flatMap(step => lane[lane.indexOf(cell) + step] ?? []))
    .map(other => board.tiles[other]);

/** What lies beside each tile of this value. */
const surroundings = (board: Board, tile: number): number[][] =>
  board.tiles.flatMap((value, cell) => (value === tile ? [neighboursOf(board, cell)] : []));

function fatalTiles(board: Board): number[] {
  const [cell, another] = emptyCells(board.tiles);
  if (another !== undefined) return [];
  return [2, 4].filter(tile => legalMoves({...board, tiles: board.tiles.with(cell, tile)}).length === 0);
}

const endsTheGame: Reason = (played, better) => {
  const [fatal, other] = [played, better].map(({after}) => fatalTiles(after));
  if (fatal.length === 2) return other.length < 2 && 'ends the game, whichever tile comes';
  // A 2 comes nine times as often as a 4.
  const isWorse = fatal.length > other.length || (fatal[0] === 2 && `${other}` === '4');
  return isWorse && `leaves a board on which a ${fatal[0]} would end the game`;
};

/** A corner has two neighbours, and any other cell on the edge three. */
const leavesItsPlace =
  (mostNeighbours: number, place: string): Reason =>
  (played, better) => {
    const isInPlace = (board: Board): boolean =>
      surroundings(board, largestTile(board.tiles)).some(beside => beside.length <= mostNeighbours);
    const top = largestTile(played.before.tiles);
    const leaves = isInPlace(played.before) && !isInPlace(played.after) && largestTile(played.after.tiles) === top;
    return leaves && top >= leastLargeTile && isInPlace(better.after) && `pulls the ${top} ${place}`;
  };

const wallsIn: Reason = (played, better) => {
  const [walledIn, other] = [played, better].map(({after}) =>
    after.tiles.filter((tile, cell) => tile > 0 && neighboursOf(after, cell).every(beside => beside >= 4 * tile)),
  );
  const tile = walledIn.find(each => !other.includes(each)) ?? walledIn[0];
  return walledIn.length > other.length && `leaves ${withArticle(tile)} walled in by larger tiles`;
};

const takesRisk: Reason = (played, better) => {
  const [risk, other] = [played, better].map(({after}) => riskOf(after));
  return (
    risk - other >= 0.1 && `has a ${percent(risk)} risk of losing within five moves`.replace(/a (?=8|1[18]%)/, 'an ')
  );
};

const mergedBy = (board: Board, move: Direction): number[] =>
  travels(board, move).flatMap(({merged, value}) => (merged ? value : []));

const losesMerge: Reason = ({before, move, after}, better) => {
  const tile = Math.max(...mergedBy(before, better.move));
  const isMerged = [mergedBy(before, move), ...directions.map(next => mergedBy(after, next))].flat().includes(tile);
  return tile >= leastLargeTile / 2 && !isMerged && `parts two ${tile}s that could have merged`;
};

/** The small tile that keeps the largest two tiles apart, in a row or a column. */
function worstWedge(board: Board): {readonly sides: number; readonly words: string} {
  const wedges = lanesAcross(board).flatMap(lane =>
    range(lane.length - 2).flatMap(place => {
      const [one, tile, other] = lane.slice(place, place + 3).map(cell => board.tiles[cell]);
      const sides = Math.min(one, other);
      const words = `leaves ${withArticle(tile)} between ${withArticle(one)} and ${withArticle(other)}`;
      return tile > 0 && sides >= Math.max(4 * tile, leastLargeTile) ? {sides, words} : [];
    }),
  );
  return wedges.reduce((worst, wedge) => (wedge.sides > worst.sides ? wedge : worst), {sides: 0, words: ''});
}

const wedges: Reason = (played, better) =>
  worstWedge(played.after).sides > worstWedge(better.after).sides && worstWedge(played.after).words;

const crowds: Reason = (played, better) => {
  const [free, other] = [played, better].map(({after}) => emptyCells(after.tiles).length);
  return free < other && free < played.after.size + 2 && `leaves ${counted(free, 'cell')} free, not ${other}`;
};

const readiesNoMerge: Reason = (played, better) => {
  const [ready, other] = [played, better].map(({after}) =>
    Math.max(0, ...directions.flatMap(next => mergedBy(after, next))),
  );
  const isMerged = mergedBy(played.before, played.move).includes(other);
  return other > ready && !isMerged && `misses the chance to line up two ${other}s`;
};

const opensGap: Reason = (played, better) => {
  const top = largestTile(played.before.tiles);
  const [wasOpen, isOpen, other] = [played.before, played.after, better.after].map(board =>
    surroundings(board, top).flat().includes(0),
  );
  return top >= leastLargeTile && isOpen && !wasOpen && !other && `opens a cell beside the ${top}, where a 2 can land`;
};

/** The tiles that have an equal or a double beside them, and so a way to grow. */
const supported = (board: Board): number[] =>
  board.tiles.filter(
    (tile, cell) => tile > 0 && neighboursOf(board, cell).some(beside => beside === tile || beside === 2 * tile),
  );

const strands: Reason = (played, better) => {
  const {after} = played;
  const tile = supported(better.after)
    .sort((one, other) => other - one)
    .find(each => after.tiles.includes(each) && !supported(after).includes(each));
  return tile !== undefined && `leaves ${withArticle(tile)} with no ${tile} or ${2 * tile} beside it`;
};

const buries: Reason = (played, better) => {
  const [pairs, others] = [played, better].map(({after}) =>
    after.tiles.flatMap((tile, cell) => {
      const largest = Math.max(...neighboursOf(after, cell));
      return tile > 0 && largest >= 8 * tile ? [`${withArticle(tile)} against the ${largest}`] : [];
    }),
  );
  const pair = pairs.find(each => !others.includes(each));
  return pair && pairs.length > others.length && `leaves ${pair}`;
};

/** The plainest and most telling come first. */
const reasons = [
  endsTheGame,
  leavesItsPlace(2, 'out of its corner'),
  wallsIn,
  takesRisk,
  leavesItsPlace(3, 'away from the edge'),
  losesMerge,
  opensGap,
  wedges,
  crowds,
  readiesNoMerge,
  strands,
  buries,
];

export const boardAfter = ({size, rules, tiles}: Board, move: Direction): Board => ({
  size,
  rules,
  tiles: slide({size, rules, tiles}, move)?.tiles ?? tiles,
});

/** A sentence that says what one of these moves does to the board, and the better move does not. */
export function reasonAgainst(before: Board, moves: readonly Direction[], better: Direction): string | undefined {
  const [betterStep, ...steps] = [better, ...moves].map(move => ({before, move, after: boardAfter(before, move)}));
  for (const reason of reasons) {
    for (const step of steps) {
      const words = reason(step, betterStep);
      if (words) return `${capitalised(step.move)} ${words}.`;
    }
  }
  return undefined;
}
