import type {Dialog} from '../../../engine/dialog.ts';
import {quoted} from '../../../engine/words.ts';
import type {Ask} from '../../../host/game-definition.ts';
import type {ZeroRun} from '../files/run.ts';
import {checkMarks, hintFor, hintSteps} from '../hints/session-hint.ts';
import {type Cell, largestValue} from '../rules/board.ts';
import {flipOf, type Move, parseTyped, type State, type ZeroSession} from '../rules/rules.ts';
import {boardAsText, canBeWon, whyNoWin} from '../wording.ts';

const stopRow = 99;

export const commandsInBrief = ({locked}: State): string[] => [
  'At any question: t gives a hint, z undoes, y redoes, r restarts, q leaves and keeps the game.',
  ...(locked ? ['x marks the next cell as settled (=) without flipping it, and c checks your marks.'] : []),
];

/** One turn of the dialog: the board, then questions for a row, a column and, except in Signs, a value. */
export async function playTurn(dialog: Dialog, ask: Ask, run: ZeroRun, session: ZeroSession): Promise<void> {
  const {setup, state} = session;
  let hinted = false;
  let marking = false;

  async function hint(): Promise<string[]> {
    const solution = await run.solve(state);
    const found = state.locked || canBeWon(state, solution) ? hintFor(setup, state, solution) : undefined;
    if (!found) return [whyNoWin(state, solution)];
    run.assist(session);
    // Scripts rely on the second answer giving the value, so the dialog gives the reason and the cell together.
    const [reason, cell, value] = hintSteps(state, found);
    const lines = hinted ? [`Hint: ${value}`] : [reason, `Hint: ${cell} Ask again for the value.`];
    hinted = true;
    return lines;
  }

  function check(): string {
    const {text, allRight} = checkMarks(setup, state);
    if (!allRight) run.assist(session);
    return text;
  }

  function toggleMarking(): string {
    marking = !marking;
    return `The cell that you name will be ${marking ? 'marked, or unmarked' : 'flipped'}.`;
  }

  /** Returns undefined if the turn was cut short. */
  async function askNumber(name: string, least: number, most: number, orStop = ''): Promise<number | undefined> {
    for (;;) {
      const answer = await ask(`${name}? (${least} to ${most}${orStop})`);
      if (answer === undefined) return undefined;
      const number = parseTyped(answer) ?? Number.NaN;
      if (number >= least && number <= most) return number;
      if (answer === 's' || (orStop && number === stopRow)) return void run.play(session, 'stop');
      const refusal = !session.allowsHelp && /^(t|hint|c|check)$/.test(answer) && run.assist(session);
      if (refusal) dialog.say(refusal);
      else if (answer === 't' || answer === 'hint') dialog.say(...(await hint()));
      else if (answer === '?' || answer === 'help') dialog.say(...commandsInBrief(state));
      else if (state.locked && (answer === 'x' || answer === 'mark')) dialog.say(toggleMarking());
      else if (state.locked && (answer === 'c' || answer === 'check')) dialog.say(check());
      else dialog.say(`${quoted(answer)} is not a whole number from ${least} to ${most}. No turn is spent.`);
    }
  }

  async function moveAt(cell: Cell): Promise<Move | undefined> {
    if (state.locked) return marking ? {mark: cell} : flipOf(state, cell);
    const value = await askNumber('Value', -largestValue, largestValue);
    return value === undefined ? undefined : {...cell, value};
  }

  dialog.say('', ...boardAsText(state), `Turns left: ${state.turnsLeft}`);
  const last = state.board.length - 1;
  const row = await askNumber('Row', 0, last, `, or ${stopRow} to stop`);
  if (row === undefined) return;
  const column = await askNumber('Column', 0, last);
  const move = column === undefined ? undefined : await moveAt({row, column});
  const refusal = move && run.play(session, move);
  if (refusal) dialog.say(refusal);
}
