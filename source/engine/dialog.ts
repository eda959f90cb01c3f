import {quoted} from './words.ts';

/** A line-by-line conversation with the player. */
export type Dialog = {
  say(...lines: string[]): void;
  /** The answer without its padding, or undefined once the input has ended. */
  ask(question: string): Promise<string | undefined>;
};

export const goodbye = 'Goodbye, and thanks for playing!';

/** The same letters as on the full screen. */
export const historyCommands: ReadonlyMap<string, 'undo' | 'redo' | 'restart'> = new Map([
  ['z', 'undo'],
  ['undo', 'undo'],
  ['y', 'redo'],
  ['redo', 'redo'],
  ['r', 'restart'],
  ['restart', 'restart'],
] as const);

export const historyNotes = {
  undo: 'Undone; y redoes it.',
  redo: 'Redone.',
  restart: 'Back at the start; y redoes each move.',
};

/** The end of the input counts as no. */
export async function askYesNo(dialog: Dialog, question: string): Promise<boolean> {
  for (;;) {
    const answer = (await dialog.ask(`${question} (y/n)`))?.normalize('NFKC') ?? 'n';
    if (/^(y|yes)$/i.test(answer)) return true;
    if (/^(n|no|q|quit)$/i.test(answer)) return false;
    dialog.say(`${quoted(answer)} is neither y nor n.`);
  }
}
