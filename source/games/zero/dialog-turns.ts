import {type Dialog, historyCommands, keptNote} from '../../engine/dialog.ts';
import {quoted} from '../../engine/words.ts';
import {largestValue} from './rules/board.ts';
import {parseTyped} from './rules/rules.ts';
import type {ZeroRun, ZeroSession} from './run.ts';
import {boardAsText, boundsOf, canBeWon, hintText, whyNoWin} from './wording.ts';

const stopRow = 99;
const commandsInBrief = 'At any question: t gives a hint, z undoes, y redoes, r restarts, q leaves and keeps the game.';

/** What cut a turn's three questions short. */
type Interruption = 'stop' | 'leave' | 'changed';

/** One turn's three questions. */
class Turn {
  private hinted = false;

  constructor(
    private readonly dialog: Dialog,
    private readonly run: ZeroRun,
    private readonly session: ZeroSession,
  ) {}

  async play(): Promise<Interruption | undefined> {
    const last = this.session.state.board.length - 1;
    const row = await this.askNumber('Row', 0, last, `, or ${stopRow} to stop`);
    if (typeof row === 'string') return row;
    const column = await this.askNumber('Column', 0, last);
    if (typeof column === 'string') return column;
    const value = await this.askNumber('Value', -largestValue, largestValue);
    if (typeof value === 'string') return value;
    const refusal = this.run.play(this.session, {row, column, value});
    if (refusal) this.dialog.say(refusal);
    return undefined;
  }

  private async askNumber(name: string, least: number, most: number, orStop = ''): Promise<number | Interruption> {
    for (;;) {
      const answer = (await this.dialog.ask(`${name}? (${least} to ${most}${orStop})`))?.toLowerCase();
      if (answer === undefined || answer === 's') return 'stop';
      if (answer === 'q' || answer === 'quit') return 'leave';
      const number = parseTyped(answer) ?? Number.NaN;
      if (orStop && number === stopRow) return 'stop';
      if (number >= least && number <= most) return number;
      const command = historyCommands.get(answer);
      if (command) {
        const refusal = this.session.perform(command);
        if (!refusal) return 'changed';
        this.dialog.say(refusal);
      } else if (answer === 't' || answer === 'hint') this.dialog.say(await this.hint());
      else if (answer === '?' || answer === 'help') this.dialog.say(commandsInBrief);
      else this.dialog.say(`${quoted(answer)} is not a whole number from ${least} to ${most}. No turn is spent.`);
    }
  }

  private async hint(): Promise<string> {
    const {state} = this.session;
    const solution = await this.run.coach.solve(state.board);
    if (!canBeWon(state, solution)) return whyNoWin(state, solution);
    this.session.perform('assist');
    const text = hintText(solution.moves[0], this.hinted) + (this.hinted ? '' : ' Ask again for the value.');
    this.hinted = true;
    return text;
  }
}

/** Plays until the game is over or the player leaves it. */
export async function playTurns(dialog: Dialog, run: ZeroRun, session: ZeroSession): Promise<void> {
  if (session.over) return;
  const solution = await run.coach.solve(session.setup.board);
  const opening = {...session.state, turnsUsed: 0, turnsLeft: session.setup.turnLimit};
  dialog.say(
    solution.proven ? `Par: ${solution.moves.length}` : `Par is not proven: ${boundsOf(solution)}.`,
    canBeWon(opening, solution) === false ? whyNoWin(opening, solution) : commandsInBrief,
  );
  while (!session.over) {
    dialog.say('', ...boardAsText(session.state.board), `Turns left: ${session.state.turnsLeft}`);
    const interruption = await new Turn(dialog, run, session).play();
    if (interruption === 'stop') run.play(session, 'stop');
    if (interruption === 'leave') return dialog.say(keptNote('zero'));
  }
}
