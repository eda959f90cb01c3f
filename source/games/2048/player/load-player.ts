import {orProblem, Problem} from '../../../engine/problem.ts';
import {assetFile} from '../../../io/package-files.ts';
import type {PlayerName} from '../rules/board.ts';
import {heuristicPlayer} from './heuristic/heuristic-player.ts';
import {learnedPlayer} from './learned/learned-player.ts';
import {readLateWeights, readWeights} from './learned/weights-file.ts';
import type {Player} from './player.ts';

/** The late weights are read in mid-game, so `warning` can appear after any answer. */
export type LoadedPlayer = {readonly player: Player; warning?: string};

function loadLearned(): LoadedPlayer {
  const weights = orProblem(() => readWeights(assetFile('2048-weights.gz')));
  if (weights instanceof Problem) {
    const warning = `The learned player has no weights, so the heuristic one plays. ${weights.message}`;
    return {player: heuristicPlayer, warning};
  }
  const loadLateWeights = (): Int16Array | undefined => {
    const late = orProblem(() => readLateWeights(assetFile('2048-late-weights.gz')));
    if (!(late instanceof Problem)) return late;
    loaded.warning = `The learned player has no weights for the late game, so it plays that less well. ${late.message}`;
    return undefined;
  };
  const loaded: LoadedPlayer = {player: learnedPlayer(weights, loadLateWeights)};
  return loaded;
}

let learned: LoadedPlayer | undefined;

/** Reads the weights when first asked for the learned player. Without them, gives the heuristic one and a warning. */
export function loadPlayer(name: PlayerName): LoadedPlayer {
  if (name === 'heuristic') return {player: heuristicPlayer};
  learned ??= loadLearned();
  return learned;
}
