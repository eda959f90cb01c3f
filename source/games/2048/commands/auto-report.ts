import {counted, grouped} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import type {GameRequest, GameResult} from '../player/games.ts';
import type {Tally} from '../player/tally.ts';

/** Writes a run out as it goes, so that no number of games can fill the memory. */
export type Report = {
  begin(): void;
  add(game: GameResult, number: number): void;
  end(tally: Tally): void;
};

const tableRow = (...cells: string[]): string => cells.map((cell, index) => cell.padStart(index ? 14 : 6)).join('');

function summary(tally: Tally): string[] {
  const reached = tally.reached.map(({tile, games}) => `Reached ${tile}: ${grouped(games)} of ${grouped(tally.games)}`);
  return [
    `Mean score: ${grouped(Math.round(tally.meanScore))} over ${counted(tally.games, 'game')}`,
    ...reached,
    `Time a move: ${tally.millisecondsPerMove} ms`,
  ];
}

export function textReport(host: Host, {size, rules, depth, seed}: GameRequest): Report {
  let stopped = 0;
  return {
    begin() {
      host.output.print(
        `${size}x${size}, ${rules} rules, ${depth ? `depth ${depth}` : 'default strength'}, seed ${seed}`,
        '',
      );
      host.output.print(tableRow('Game', 'Score', 'Largest tile', 'Moves', 'Seed'));
    },
    add({score, maxTile, moves, over, seed}, number) {
      const row = tableRow(grouped(number), grouped(score), `${maxTile}`, grouped(moves), `${seed}`);
      if (!over) stopped++;
      host.output.showProgress('');
      host.output.print(over ? row : `${row}  stopped`);
    },
    end(tally) {
      host.output.print('', ...summary(tally));
      if (stopped > 0) host.output.print(`Stopped ${counted(stopped, 'game')} before the end; --moves sets the limit.`);
    },
  };
}

/** Held back up to this length, so that all but the longest runs write their object in one piece or not at all. */
const longestUnwritten = 2 ** 20;

export function jsonReport(host: Host, {size, rules, depth, seed}: GameRequest): Report {
  let unwritten = '';
  return {
    begin() {
      unwritten = '{"games":[';
    },
    add(game, number) {
      unwritten += (number > 1 ? ',' : '') + JSON.stringify(game);
      if (unwritten.length < longestUnwritten) return;
      host.output.stream.write(unwritten);
      unwritten = '';
    },
    end({meanScore, millisecondsPerMove}) {
      const totals = JSON.stringify({meanScore, millisecondsPerMove, seed, size, rules, depth: depth ?? null});
      host.output.stream.write(`${unwritten}],${totals.slice(1)}\n`);
    },
  };
}
