import {orProblem, Problem} from '../../../engine/problem.ts';
import {assetFile} from '../../../io/package-files.ts';
import type {PlayerName} from '../rules/board.ts';
import {heuristicPlayer} from './heuristic/heuristic-player.ts';
import {learnedPlayer} from './learned/learned-player.ts';
import {readWeights} from './learned/weights-file.ts';
import type {Player} from './player.ts';

export type LoadedPlayer = {readonly player: Player; readonly warning?: string};

function loadLearned(): LoadedPlayer {
  const weights = orProblem(() => readWeights(assetFile('2048-weights.gz')));
  if (!(weights instanceof Problem)) return {player: learnedPlayer(weights)};
  return {
    player: heuristicPlayer,
    warning: `The learned player has no weights, so the heuristic one plays. ${weights.message}`,
  };
}

let learned: LoadedPlayer | undefined;

/** Reads the weights when first asked for the learned player. Without them, gives the heuristic one and a warning. */
export function loadPlayer(name: PlayerName): LoadedPlayer {
  if (name === 'heuristic') return {player: heuristicPlayer};
  learned ??= loadLearned();
  return learned;
}
