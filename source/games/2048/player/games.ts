import {availableParallelism} from 'node:os';
import {range} from '../../../engine/lists.ts';
import {Random} from '../../../engine/random.ts';
import {WorkerClient} from '../../../io/worker.ts';
import type {Setup} from '../rules/rules.ts';

export type GameRequest = Setup & {readonly depth?: number; readonly moveLimit?: number};

export type GameResult = {
  readonly score: number;
  readonly maxTile: number;
  readonly moves: number;
  /** False for a game that still had a move to play. */
  readonly over: boolean;
  readonly seed: number;
};

export type TimedGame = {readonly result: GameResult; readonly milliseconds: number};

export type Listener = {
  /** Hears of each game once, in order, whichever ends first. */
  onGame(game: TimedGame): void;
  /** Hears now and then how the game that is next in that order stands. */
  onProgress(sofar: GameResult): void;
};

/** The first game takes the run's own seed, so any game can be played again alone, by the computer or by hand. */
const seedOfGame = (seed: number, index: number): number => (index === 0 ? seed : Random.seeded(seed, index).next());

/** Has the computer play `count` games, shared between the cores. */
export async function playGames(
  request: GameRequest,
  count: number,
  listener: Listener,
  cores = availableParallelism(),
): Promise<void> {
  const waiting = new Map<number, TimedGame>();
  let begun = 0;
  let told = 0;

  function tellInOrder(): void {
    for (let game = waiting.get(told); game; game = waiting.get(told)) {
      waiting.delete(told++);
      listener.onGame(game);
    }
  }

  async function keepBusy(worker: WorkerClient<GameRequest, TimedGame, GameResult>): Promise<void> {
    while (begun < count) {
      const index = begun++;
      const game = await worker.ask({...request, seed: seedOfGame(request.seed, index)}, sofar => {
        if (index === told) listener.onProgress(sofar);
      });
      if (!game) return;
      waiting.set(index, game);
      tellInOrder();
    }
  }

  const workers = range(Math.min(cores, count)).map(
    () => new WorkerClient<GameRequest, TimedGame, GameResult>('2048-games'),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    for (const worker of workers) worker.cancel();
  }
}
