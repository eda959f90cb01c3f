import {askYesNo, type Dialog, goodbye} from '../../engine/dialog.ts';
import {Problem} from '../../engine/problem.ts';
import {capitalised} from '../../engine/words.ts';
import {today} from '../../io/calendar.ts';
import {expandHome} from '../../io/typed-path.ts';
import {playTurns} from './dialog-turns.ts';
import {numberedBoards} from './files/find-files.ts';
import {describeImages} from './files/images.ts';
import {dailyPuzzle, findPuzzle} from './files/puzzles.ts';
import {score} from './rules/board.ts';
import {titleOf} from './rules/game-rules.ts';
import type {ZeroRun, ZeroSession} from './run.ts';
import {boardAsText, rulesInBrief, verdict, whyItEnded} from './wording.ts';

async function chooseBoard(dialog: Dialog, run: ZeroRun): Promise<ZeroSession | undefined> {
  const numbers = numberedBoards(run.options.boards).map(board => board.number);
  const choices = [...(numbers.length > 0 ? [numbers.join(' ')] : []), 'daily', 'a path or a code'];
  for (;;) {
    const answer = await dialog.ask(`Which board? (${choices.join(', ')})`);
    if (answer === undefined || answer.toLowerCase() === 'q') return undefined;
    try {
      if (!answer) throw new Problem('Give a board, or q to leave.');
      const daily = answer.toLowerCase() === 'daily';
      const puzzle = daily ? dailyPuzzle(today()) : findPuzzle(expandHome(answer), run.options.boards);
      return run.begin(await run.setUp(await puzzle));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      dialog.say(error.message);
    }
  }
}

async function reportResult(dialog: Dialog, run: ZeroRun, session: ZeroSession): Promise<void> {
  const {setup, state} = session;
  let images = run.finish(session);
  await run.coach.solve(setup.board);
  dialog.say(
    '',
    ...boardAsText(state.board),
    `${whyItEnded(state)} ${verdict(state)}`,
    `Points: ${score(state.board)}`,
  );
  dialog.say(`${run.rating(session)}${session.setBest ? ', your best on this board' : ''}`);
  while (images instanceof Problem) {
    dialog.say(`${images.message} Your points are kept.`);
    const folder = await dialog.ask('Another folder for the images? (a path, or n to go without)');
    if (!folder || /^(n|no)$/i.test(folder)) break;
    images = run.saveImages(session, expandHome(folder));
  }
  if (!(images instanceof Problem)) dialog.say(...describeImages(images));
  dialog.say(...(setup.daily ? ['', ...run.shareLines(session)] : []), '');
}

/** The whole game as questions and answers. With a first game given, it starts at once. */
export async function zeroDialog(dialog: Dialog, run: ZeroRun, first?: ZeroSession): Promise<void> {
  dialog.say('Welcome to the Colourful Zero Game!', ...rulesInBrief, '');
  let given = first;
  let question = 'Would you like to play?';
  while (given || (await askYesNo(dialog, question))) {
    dialog.say(`Game ${run.nextGameNumber}`);
    const session = given ?? (await chooseBoard(dialog, run));
    if (!session) break;
    dialog.say(capitalised(titleOf(session.setup)));
    await playTurns(dialog, run, session);
    if (!session.over) break;
    await reportResult(dialog, run, session);
    given = undefined;
    question = 'Would you like to play another game?';
  }
  dialog.say(...run.totals(), goodbye);
}
