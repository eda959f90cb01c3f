import {grouped} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {exitOnSignals} from '../../../host/signals.ts';
import {freshSeed} from '../../../io/seed.ts';
import {type GameResult, playGames} from '../player/games.ts';
import {Tally} from '../player/tally.ts';
import {defaultMovesOnLargeBoards, sizes} from '../rules/board.ts';
import type {AutoOptions} from './arguments.ts';
import {jsonReport, textReport} from './auto-report.ts';

const millisecondsBetweenUpdates = 200;

function progressLine(number: number, games: number, sofar?: GameResult): string {
  const game = `Game ${grouped(number)} of ${grouped(games)}`;
  return sofar ? `${game}: move ${grouped(sofar.moves)}, score ${grouped(sofar.score)}` : game;
}

export async function auto(host: Host, options: AutoOptions): Promise<void> {
  const {size, rules, depth, games, seed = freshSeed()} = options;
  const moveLimit = options.moves ?? (size > sizes.default ? defaultMovesOnLargeBoards : undefined);
  const request = {size, rules, seed, depth, moveLimit};
  const report = options.json ? jsonReport(host, request) : textReport(host, request);
  const tally = new Tally();
  let current: GameResult | undefined;

  exitOnSignals();
  process.on('exit', () => host.output.showProgress(''));
  const updates = setInterval(
    () => host.output.showProgress(progressLine(tally.games + 1, games, current)),
    millisecondsBetweenUpdates,
  ).unref();

  report.begin();
  await playGames(request, games, {
    onProgress(sofar) {
      current = sofar;
    },
    onGame({result, milliseconds}) {
      current = undefined;
      tally.add(result, milliseconds);
      report.add(result, tally.games);
    },
  });
  clearInterval(updates);
  host.output.showProgress('');
  report.end(tally);
}
