import type {AnyGame} from '../host/game-definition.ts';
import type {RaceMode} from '../host/race-mode.ts';

export type RaceableGame = {readonly game: AnyGame; readonly mode: RaceMode<unknown, unknown, unknown>};

/** Loads the code for races and tables, of each game that has any. */
export async function raceableGames(games: readonly AnyGame[]): Promise<RaceableGame[]> {
  return (await Promise.all(games.map(async game => (game.race ? [{game, mode: await game.race()}] : [])))).flat();
}
