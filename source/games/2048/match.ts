import {seedAfter} from '../../io/seed.ts';
import {Session} from '../../io/store/session.ts';
import type {Store} from '../../io/store/store.ts';
import {WorkerClient} from '../../io/worker.ts';
import type {AdviceRequest} from './jobs/advice.ts';
import {bestScoreIn, hasWon, twenty48Kind} from './kind.ts';
import {type Direction, type Setup, type State, winningTile} from './rules.ts';

export type Match = Session<Setup, State, Direction>;

const adviser = new WorkerClient<AdviceRequest, Direction | null>('2048-adviser');

export const nextMatch = (store: Store, {setup}: Match): Match =>
  Session.begin(store, twenty48Kind, {...setup, seed: seedAfter(setup.seed)});

export const bestScore = (store: Store, {setup}: Match): number => store.bests.get(bestScoreIn(setup)) ?? 0;

/** The computer's move for the position now, if there is one. Asking makes the game an assisted one. */
export async function advise(match: Match): Promise<Direction | undefined> {
  if (match.over) return undefined;
  match.perform('assist');
  const {tiles, size, rules} = match.state;
  return (await adviser.ask({tiles, size, rules})) ?? undefined;
}

export const gameOverNote = 'Game over: no move is left.';

/** What to announce after a move, if it has made the winning tile. */
export function celebration(before: State, match: Match): string | undefined {
  if (hasWon(before) || !hasWon(match.state)) return undefined;
  return `You made ${winningTile}! ${match.over ? gameOverNote : 'Play on for a higher score.'}`;
}
