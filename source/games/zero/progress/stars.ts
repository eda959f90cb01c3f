import {range} from '../../../engine/lists.ts';
import {type Bests, Facts} from '../../../storage/bests.ts';
import type {Result} from '../../../storage/results.ts';
import {type Board, largestSize} from '../rules/board.ts';
import {boardSpelled, fewestTurnsOn, spelling} from '../rules/game-rules.ts';
import {starsFor} from '../rules/rating.ts';
import {solverJob} from '../solver/solver-cache.ts';
import {detailsOf, starsOfResult} from './results.ts';

type RatedBoard = {readonly size: number; readonly stars: number};

/** How many boards of a size have three stars, two and one. */
export type StarsAtSize = {
  readonly size: number;
  readonly three: number;
  readonly two: number;
  readonly one: number;
  readonly stars: number;
};

/** How long the records wait for pars that are not stored yet. The rest are found another time. */
const searchMilliseconds = 2000;

/** A board's par is stored, so that it is searched for only once. */
const parKey = (board: Board): string => `zero-par-${spelling(board)}`;

async function findPars(facts: Facts, boards: readonly Board[]): Promise<void> {
  const signal = AbortSignal.timeout(searchMilliseconds);
  const unknown = boards.filter(board => facts.get(parKey(board)) === undefined);
  for (const board of unknown.sort((one, other) => one.length - other.length)) {
    const solution = await solverJob.run(board, {signal});
    if (solution?.proven) facts.set(parKey(board), solution.moves.length);
  }
}

/** These come from the bests, which name their boards, so records without moves have stars too. */
async function rateClassicBoards(bests: Bests): Promise<RatedBoard[]> {
  const facts = new Facts(bests);
  const boards = bests.keys('zero-').flatMap(key => {
    const board = boardSpelled(key.slice('zero-'.length));
    return board ? [board] : [];
  });
  await findPars(facts, boards);
  return boards.flatMap(board => {
    const [turns, par] = [bests.get(fewestTurnsOn({board})), facts.get(parKey(board))];
    return turns === undefined ? [] : {size: board.length, stars: par === undefined ? 1 : starsFor(board, turns, par)};
  });
}

function rateSignsBoards(results: readonly Result[]): RatedBoard[] {
  const byBoard = new Map<string, RatedBoard>();
  for (const result of results) {
    const {signs, size, board = result.id} = detailsOf(result);
    const stars = result.assisted ? 0 : starsOfResult(result);
    if (signs && size && stars > (byBoard.get(board)?.stars ?? 0)) byBoard.set(board, {size, stars});
  }
  return [...byBoard.values()];
}

/** Each board counts once, with its best win that had no hint. Sizes with no such win are left out. */
export async function starsBySize(results: readonly Result[], bests: Bests): Promise<StarsAtSize[]> {
  const boards = [...(await rateClassicBoards(bests)), ...rateSignsBoards(results)];
  return range(largestSize + 1).flatMap(size => {
    const [one, two, three] = [1, 2, 3].map(
      stars => boards.filter(each => each.size === size && each.stars === stars).length,
    );
    const stars = one + 2 * two + 3 * three;
    return stars > 0 ? {size, three, two, one, stars} : [];
  });
}
