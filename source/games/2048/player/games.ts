import {availableParallelism} from 'node:os';
import {range} from '../../../engine/lists.ts';
import {Random} from '../../../engine/random.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {PlayerName} from '../rules/board.ts';
import type {Direction, Setup} from '../rules/rules.ts';
import type {GameResult} from './self-play.ts';

export type GameRequest = Setup & {
  readonly player: PlayerName;
  readonly depth?: number;
  readonly moveLimit?: number;
  readonly keepMoves?: boolean;
};

export type PlayedGame = {
  readonly result: GameResult;
  readonly milliseconds: number;
  /** Who played. If it is not the player that was asked for, `warning` says why. */
  readonly player: PlayerName | 'bot';
  readonly warning?: string;
  /** Present if the request had `keepMoves`. */
  readonly moves?: readonly Direction[];
};

export type GameListener = {
  /** Called once for each game, in the order of their seeds. */
  onGame(game: PlayedGame): void;
  /** Called now and then with the state of the next game in that order. */
  onProgress(sofar: GameResult): void;
};

/** The first game takes the run's own seed, so any game can be played again alone, by the computer or by hand. */
export const seedOfGame = (seed: number, index: number): number =>
  index === 0 ? seed : Random.seeded(seed, index).next();

/** Has the computer play `count` games, shared between the cores. */
export async function playGames(
  request: GameRequest,
  count: number,
  listener: GameListener,
  cores = availableParallelism(),
): Promise<void> {
  const waiting = new Map<number, PlayedGame>();
  let begun = 0;
  let reported = 0;

  function reportInOrder(): void {
    for (let game = waiting.get(reported); game; game = waiting.get(reported)) {
      waiting.delete(reported++);
      listener.onGame(game);
    }
  }

  async function keepBusy(worker: WorkerClient<GameRequest, PlayedGame, GameResult>): Promise<void> {
    while (begun < count) {
      const index = begun++;
      const game = await worker.ask({...request, seed: seedOfGame(request.seed, index)}, sofar => {
        if (index === reported) listener.onProgress(sofar);
      });
      if (!game) return;
      waiting.set(index, game);
      reportInOrder();
    }
  }

  const workers = range(Math.min(cores, count)).map(
    () => new WorkerClient<GameRequest, PlayedGame, GameResult>('2048-games'),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    for (const worker of workers) worker.cancel();
  }
}
