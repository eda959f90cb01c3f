import {Problem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {findPlayable} from '../files/puzzles.ts';
import {runOf} from '../files/run.ts';
import {explainWin} from '../hints/explain.ts';
import {noteAnswerSeen} from '../progress/daily.ts';

type Options = {readonly boards?: string; readonly json?: boolean};

export async function hint(host: Host, wanted: string, options: Options): Promise<void> {
  const puzzle = await findPlayable(host, wanted, options.boards);
  const {moves, proven} = await runOf(host).solve(puzzle);
  const found = explainWin(puzzle, moves);
  if (!found) throw new Problem(`Board ${puzzle.name} needs no hint: every line sums to zero already.`);
  noteAnswerSeen(host.store, puzzle);
  const {row, column, value, reason} = found;
  if (options.json) host.output.printJson({...found, proven});
  else host.output.print(reason, `${puzzle.locked ? 'Flip' : 'Set'} row ${row}, column ${column} to ${value}.`);
}
