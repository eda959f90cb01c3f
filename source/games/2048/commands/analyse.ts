import {range} from '../../../engine/lists.ts';
import {capitalised} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {exitOnSignals} from '../../../host/signals.ts';
import {bestMove} from '../player/player.ts';
import {type Board, type Direction, directions, largestTile} from '../rules/board.ts';
import {type Slide, slide} from '../rules/slide.ts';
import type {AnalyseOptions} from './arguments.ts';
import {PacedOutput} from './paced-output.ts';
import {readPositions} from './positions.ts';

type Analysis = {readonly best: Direction | null; readonly moves: Record<Direction, Slide | null>};

const pageWidth = 80;
const gutter = '    ';

const analysisOf = (board: Board, depth?: number): Analysis => ({
  best: bestMove(board, depth),
  moves: {left: slide(board, 'left'), right: slide(board, 'right'), up: slide(board, 'up'), down: slide(board, 'down')},
});

/** A move's name and points, over the board that it leaves. */
function panel(direction: Direction, slid: Slide | null, size: number): string[] {
  const name = capitalised(direction);
  if (!slid) return [name, 'nothing moves'];
  const width = String(largestTile(slid.tiles)).length;
  const cells = slid.tiles.map(tile => String(tile || '.').padStart(width));
  const rows = range(size).map(row => cells.slice(row * size, (row + 1) * size).join(' '));
  return [slid.points > 0 ? `${name} +${slid.points}` : name, ...rows];
}

/** Four, two or one abreast: as many as fit on the page. */
function sideBySide(panels: readonly string[][]): string[] {
  const width = Math.max(...panels.flat().map(line => line.length));
  const abreast = [4, 2].find(count => count * (width + gutter.length) <= pageWidth + gutter.length) ?? 1;
  return range(panels.length / abreast).flatMap(band => {
    const group = panels.slice(band * abreast, (band + 1) * abreast);
    const height = Math.max(...group.map(lines => lines.length));
    const across = (row: number): string => group.map(lines => (lines[row] ?? '').padEnd(width)).join(gutter);
    return [...range(height).map(row => across(row).trimEnd()), ''];
  });
}

function described({best, moves}: Analysis, line: number, size: number): string[] {
  if (!best) return [`Line ${line}: no move is left.`, ''];
  const panels = directions.map(direction => panel(direction, moves[direction], size));
  return [`Line ${line}: the best move is ${best}.`, ...sideBySide(panels)];
}

export async function analyse(host: Host, file: string, {size, rules, depth, json}: AnalyseOptions): Promise<void> {
  exitOnSignals();
  if (file === '-' && host.input.isTTY) {
    host.output.errors.write(`Type ${size * size} tile values on a line, row by row, with 0 for empty. Ctrl+D ends.\n`);
  }
  const output = new PacedOutput(host.output.stream);
  try {
    for await (const {line, tiles} of readPositions(host, file, size)) {
      const analysis = analysisOf({size, rules, tiles}, depth);
      await output.write(() =>
        json ? host.output.printJson(analysis) : host.output.print(...described(analysis, line, size)),
      );
    }
  } finally {
    // The answers before a bad line must be out before the error ends the process.
    await output.flush();
  }
}
