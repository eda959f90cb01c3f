import type {Session} from '../../engine/session.ts';
import {flagsOf, type Host} from '../../host/host.ts';
import {freshSeed, seedAfter} from '../../io/seed.ts';
import type {Store} from '../../storage/store.ts';
import {askAdviser} from './player/adviser.ts';
import {bestMove} from './player/player.ts';
import {defaultPlayer} from './rules/board.ts';
import {bestScoreIn, hasWon, twenty48Game} from './rules/game-rules.ts';
import {type Direction, type Setup, type State, sizes, winningTile} from './rules/rules.ts';

export type Twenty48Session = Session<Setup, State, Direction>;

export function firstSetup(host: Host): Setup {
  const {size = sizes.default, rules = 'standard', seed = freshSeed()} = flagsOf<Setup>(host, twenty48Game.name);
  return {size, rules, seed};
}

export const nextSetup = (setup: Setup): Setup => ({...setup, seed: seedAfter(setup.seed)});

export const bestScore = (store: Store, {setup}: Twenty48Session): number => store.bests.get(bestScoreIn(setup)) ?? 0;

/** The computer's move for the position now, if there is one. Asking makes the game an assisted one. */
export async function advise(session: Twenty48Session): Promise<Direction | undefined> {
  if (session.over) return undefined;
  session.perform('assist');
  const {tiles, size, rules} = session.state;
  return bestMove(await askAdviser({board: {tiles, size, rules}, player: defaultPlayer(session.setup)})) ?? undefined;
}

export const gameOverNote = 'Game over: no move is left.';

/** What to announce after a move, if it has made the winning tile. */
export function celebration(before: State, session: Twenty48Session): string | undefined {
  if (hasWon(before) || !hasWon(session.state)) return undefined;
  return `You made ${winningTile}! ${session.over ? gameOverNote : 'Play on for a higher score.'}`;
}
