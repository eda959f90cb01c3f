import type {Dialog} from '../engine/dialog.ts';
import {print} from '../host/output.ts';
import {readLines} from '../io/lines.ts';

/** One reader for the process, since the menu's dialog hands over to a game's with input still unread. */
let answers: AsyncGenerator<string> | undefined;

const standardDialog: Dialog = {
  say: print,
  async ask(question) {
    // A terminal echoes the answer and its line end; a pipe does not.
    process.stdout.write(`${question}${process.stdin.isTTY ? ' ' : '\n'}`);
    answers ??= readLines(process.stdin);
    const {done, value} = await answers.next();
    if (done && process.stdin.isTTY) print('');
    return done ? undefined : value.trim();
  },
};

/** Holds a dialog on standard input and output. */
export async function converse(talk: (dialog: Dialog) => Promise<void>): Promise<void> {
  await talk(standardDialog);
  await answers?.return(undefined);
}
