import {movesDone, positionsOf} from '../../../engine/history.ts';
import {mistakesOf} from '../../../engine/review.ts';
import type {Result} from '../../../storage/results.ts';
import type {Store} from '../../../storage/store.ts';
import {DrillRound, hasFullRound, keepReview, type Mistake, storedAccuracy} from '../progress/drill.ts';
import type {Direction} from '../rules/board.ts';
import {twenty48Game} from '../rules/game-rules.ts';
import {chancesJob, reviewJob} from './jobs.ts';
import {accuracyOf, type Chances, momentChoice, verdictOn} from './verdict.ts';

const mistakesKeptPerGame = 4;
const gamesInDrill = 20;

/** A game that scored more would take many seconds, and if it was assisted, its moves are the computer's. */
const isTooLong = ({score, assisted}: Result): boolean => score > (assisted ? 50_000 : 400_000);

/** Reviews those of the games that have no stored review, while `goesOn` allows, and stores what it finds. Returns whether it came to the last. */
export async function reviewGames(
  store: Store,
  results: readonly Result[],
  signal: AbortSignal,
  goesOn: () => boolean,
): Promise<boolean> {
  for (const result of results) {
    if (signal.aborted || !goesOn()) return false;
    if (storedAccuracy(store, result) !== undefined || isTooLong(result) || !store.archive.hasMoves(result)) continue;
    const game = await store.archive.load(twenty48Game, result.id, signal);
    const moves = game && (await reviewJob.run({setup: game.setup, moves: movesDone(game.history)}, {signal}));
    if (!game || !moves) continue;
    const positionAt = positionsOf(twenty48Game, game.history.start, movesDone(game.history));
    const mistakes = mistakesOf(moves, momentChoice.apart)
      .slice(0, mistakesKeptPerGame)
      .map(turn => {
        const {size, rules, tiles} = positionAt(turn);
        return {size, rules, tiles, played: moves[turn].move};
      });
    keepReview(store, result, accuracyOf(moves), mistakes);
  }
  return true;
}

/** First reviews the latest games, until there are positions enough. */
export async function beginDrill(store: Store, signal: AbortSignal): Promise<DrillRound> {
  const latest: Result[] = [];
  for (const result of store.archive.latest(twenty48Game.name)) {
    if (isTooLong(result)) continue;
    if (latest.push(result) === gamesInDrill) break;
  }
  await reviewGames(store, latest, signal, () => !hasFullRound(store));
  return new DrillRound(store);
}

export type MarkedAnswer = {
  readonly move?: Direction;
  readonly found: boolean;
  readonly best: Direction;
  readonly text: string;
  readonly chances: Chances;
};

/** With no move, the player gives up. A good answer is told why the move in the game was not. */
export async function answerDrill(round: DrillRound, position: Mistake, move?: Direction): Promise<MarkedAnswer> {
  const chances = await chancesJob.run(position);
  const {grade, note, best} = verdictOn(position, move ?? position.played, chances);
  const found = move !== undefined && grade === 'fine';
  round.answer(found);
  const text = found ? `Yes. ${verdictOn(position, position.played, chances).note}` : `${move ? 'No. ' : ''}${note}`;
  return {move, found, best, text, chances};
}
