import type {Dialog} from '../../engine/dialog.ts';
import {quoted} from '../../engine/words.ts';
import type {Ask} from '../../host/game-definition.ts';
import {largestValue} from './rules/board.ts';
import {parseTyped} from './rules/rules.ts';
import type {ZeroRun, ZeroSession} from './run.ts';
import {boardAsText, canBeWon, hintText, whyNoWin} from './wording.ts';

const stopRow = 99;
export const commandsInBrief =
  'At any question: t gives a hint, z undoes, y redoes, r restarts, q leaves and keeps the game.';

/** One turn of the dialog: the board, and then three questions. */
export async function playTurn(dialog: Dialog, ask: Ask, run: ZeroRun, session: ZeroSession): Promise<void> {
  const {state} = session;
  let hinted = false;

  async function hint(): Promise<string> {
    const solution = await run.solver.solve(state.board);
    if (!canBeWon(state, solution)) return whyNoWin(state, solution);
    session.perform('assist');
    const text = hintText(solution.moves[0], hinted) + (hinted ? '' : ' Ask again for the value.');
    hinted = true;
    return text;
  }

  /** Returns undefined if the turn was cut short. */
  async function askNumber(name: string, least: number, most: number, orStop = ''): Promise<number | undefined> {
    for (;;) {
      const answer = await ask(`${name}? (${least} to ${most}${orStop})`);
      if (answer === undefined) return undefined;
      const number = parseTyped(answer) ?? Number.NaN;
      if (number >= least && number <= most) return number;
      if (answer === 's' || (orStop && number === stopRow)) return void run.play(session, 'stop');
      if (answer === 't' || answer === 'hint') dialog.say(await hint());
      else if (answer === '?' || answer === 'help') dialog.say(commandsInBrief);
      else dialog.say(`${quoted(answer)} is not a whole number from ${least} to ${most}. No turn is spent.`);
    }
  }

  dialog.say('', ...boardAsText(state.board), `Turns left: ${state.turnsLeft}`);
  const last = state.board.length - 1;
  const row = await askNumber('Row', 0, last, `, or ${stopRow} to stop`);
  if (row === undefined) return;
  const column = await askNumber('Column', 0, last);
  if (column === undefined) return;
  const value = await askNumber('Value', -largestValue, largestValue);
  if (value === undefined) return;
  const refusal = run.play(session, {row, column, value});
  if (refusal) dialog.say(refusal);
}
