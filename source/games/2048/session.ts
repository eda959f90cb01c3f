import {seedAfter} from '../../io/seed.ts';
import {WorkerClient} from '../../io/worker.ts';
import {Session} from '../../storage/session.ts';
import type {Store} from '../../storage/store.ts';
import type {AdviceRequest} from './player/advice.ts';
import {bestScoreIn, hasWon, twenty48Game} from './rules/game-rules.ts';
import {type Direction, type Setup, type State, winningTile} from './rules/rules.ts';

export type Twenty48Session = Session<Setup, State, Direction>;

const adviser = new WorkerClient<AdviceRequest, Direction | null>('2048-adviser');

export const nextMatch = (store: Store, {setup}: Twenty48Session): Twenty48Session =>
  Session.begin(store, twenty48Game, {...setup, seed: seedAfter(setup.seed)});

export const bestScore = (store: Store, {setup}: Twenty48Session): number => store.bests.get(bestScoreIn(setup)) ?? 0;

/** The computer's move for the position now, if there is one. Asking makes the game an assisted one. */
export async function advise(match: Twenty48Session): Promise<Direction | undefined> {
  if (match.over) return undefined;
  match.perform('assist');
  const {tiles, size, rules} = match.state;
  return (await adviser.ask({tiles, size, rules})) ?? undefined;
}

export const gameOverNote = 'Game over: no move is left.';

/** What to announce after a move, if it has made the winning tile. */
export function celebration(before: State, match: Twenty48Session): string | undefined {
  if (hasWon(before) || !hasWon(match.state)) return undefined;
  return `You made ${winningTile}! ${match.over ? gameOverNote : 'Play on for a higher score.'}`;
}
