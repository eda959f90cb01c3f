import {once} from 'node:events';
import {range} from '../../../engine/lists.ts';
import {capitalised, grouped} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {exitOnSignals} from '../../../io/exit-tasks.ts';
import {askAdviser} from '../player/adviser.ts';
import {type Analysis, bestMove} from '../player/player.ts';
import {riskOf} from '../review/risk.ts';
import {type Board, type Direction, directions} from '../rules/board.ts';
import {type Slide, slide} from '../rules/slide.ts';
import {boardAsText, percent} from '../wording.ts';
import {type AnalyseOptions, chosenPlayer} from './options.ts';
import type {NumberedPosition} from './parse-position.ts';
import {readPositions} from './positions.ts';

/** Null where nothing moves. */
type MoveOutcome = (Slide & {readonly loss: number; readonly risk: number}) | null;

const pageWidth = 80;
const gutter = '    ';

/** Reading runs this far ahead of the answers, to keep the worker busy without filling the memory. */
const positionsAhead = 256;

/** Positions go to the worker in batches, because a message and a write cost more than a shallow search. */
const batchSize = 8;

function outcomeOf(board: Board, direction: Direction, {moves}: Analysis): MoveOutcome {
  const [slid, rated] = [slide(board, direction), moves.find(({move}) => move === direction)];
  return slid && rated ? {...slid, loss: rated.loss, risk: riskOf({...board, tiles: slid.tiles})} : null;
}

function asJson(board: Board, analysis: Analysis): object {
  const moves = Object.fromEntries(directions.map(direction => [direction, outcomeOf(board, direction, analysis)]));
  return {best: bestMove(analysis), moves, player: analysis.player};
}

/** A move's name and points, the board that it leaves, and its loss. */
function panel(direction: Direction, outcome: MoveOutcome, size: number): string[] {
  const name = capitalised(direction);
  if (!outcome) return [name, 'nothing moves'];
  const {tiles, points, loss, risk} = outcome;
  const rows = boardAsText({size, tiles}, 0).map(row => row.slice(1));
  return [points > 0 ? `${name} +${points}` : name, ...rows, `Loss ${grouped(loss)}`, `Risk ${percent(risk)}`];
}

/** Lays the panels out four, two or one to a row: as many as fit on the page. */
function sideBySide(panels: readonly string[][]): string[] {
  const width = Math.max(...panels.flat().map(line => line.length));
  const perRow = [4, 2].find(count => count * (width + gutter.length) <= pageWidth + gutter.length) ?? 1;
  return range(panels.length / perRow).flatMap(band => {
    const group = panels.slice(band * perRow, (band + 1) * perRow);
    const height = Math.max(...group.map(lines => lines.length));
    const across = (row: number): string => group.map(lines => (lines[row] ?? '').padEnd(width)).join(gutter);
    return [...range(height).map(row => across(row).trimEnd()), ''];
  });
}

function asText(board: Board, analysis: Analysis, line: number): string[] {
  const best = bestMove(analysis);
  if (!best) return [`Line ${line}: no move is left.`, ''];
  const panels = directions.map(direction => panel(direction, outcomeOf(board, direction, analysis), board.size));
  return [`Line ${line}: the best move is ${best}.`, ...sideBySide(panels)];
}

export async function analyse(host: Host, file: string, options: AnalyseOptions): Promise<void> {
  const {size, rules, depth, json} = options;
  const {output} = host;
  const player = chosenPlayer(options);
  exitOnSignals();
  if (file === '-' && host.input.isTTY) {
    output.errors.write(`Type ${size * size} tile values on a line, row by row, with 0 for empty. Ctrl+D ends.\n`);
  }

  const waiting: NumberedPosition[] = [];
  let asked = 0;
  let hasWarned = false;
  let lastAnswer: Promise<void> | undefined;

  async function answer(positions: readonly NumberedPosition[]): Promise<void> {
    const boards = positions.map(({tiles}) => ({size, rules, tiles}));
    const {analyses = [], warning} = (await askAdviser({boards, player, depth})) ?? {};
    if (warning && !hasWarned) host.warnings.add(warning);
    hasWarned ||= Boolean(warning);
    output.stream.cork();
    for (const [index, analysis] of analyses.entries()) {
      if (json) output.printJson(asJson(boards[index], analysis));
      else output.print(...asText(boards[index], analysis, positions[index].line));
    }
    output.stream.uncork();
  }

  function sendWaiting(): void {
    if (waiting.length > 0) lastAnswer = answer(waiting.splice(0));
  }

  try {
    for await (const position of readPositions(host, file, size)) {
      waiting.push(position);
      // A batch never waits for more input, since the next line may depend on this answer.
      if (waiting.length === 1) setImmediate(sendWaiting);
      if (waiting.length === batchSize) sendWaiting();
      if (++asked % positionsAhead === 0) await lastAnswer;
      if (output.stream.writableNeedDrain) await once(output.stream, 'drain');
    }
  } finally {
    // The answers before a bad line must be out before the error ends the process.
    sendWaiting();
    await lastAnswer;
    await new Promise(resolve => output.stream.write('', resolve));
  }
}
