import {askYesNo, type Dialog, goodbye} from '../../core/dialog.ts';
import {Problem} from '../../core/problem.ts';
import {capitalised} from '../../core/words.ts';
import {today} from '../../io/calendar.ts';
import {expandHome} from '../../io/typed-path.ts';
import {score} from './board.ts';
import {playTurns} from './dialog-turns.ts';
import {numberedBoards} from './files.ts';
import {describeImages} from './images.ts';
import {titleOf} from './kind.ts';
import {dailyPuzzle, findPuzzle} from './puzzles.ts';
import type {Sitting, ZeroSession} from './sitting.ts';
import {boardAsText, rulesInBrief, verdict, whyItEnded} from './wording.ts';

async function chooseBoard(dialog: Dialog, sitting: Sitting): Promise<ZeroSession | undefined> {
  const numbers = numberedBoards(sitting.options.boards).map(board => board.number);
  const choices = [...(numbers.length > 0 ? [numbers.join(' ')] : []), 'daily', 'a path or a code'];
  for (;;) {
    const answer = await dialog.ask(`Which board? (${choices.join(', ')})`);
    if (answer === undefined || answer.toLowerCase() === 'q') return undefined;
    try {
      if (!answer) throw new Problem('Give a board, or q to leave.');
      const daily = answer.toLowerCase() === 'daily';
      const puzzle = daily ? dailyPuzzle(today()) : findPuzzle(expandHome(answer), sitting.options.boards);
      return sitting.begin(await sitting.setUp(await puzzle));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      dialog.say(error.message);
    }
  }
}

async function reportResult(dialog: Dialog, sitting: Sitting, session: ZeroSession): Promise<void> {
  const {setup, state} = session;
  let images = sitting.finish(session);
  await sitting.coach.solve(setup.board);
  dialog.say(
    '',
    ...boardAsText(state.board),
    `${whyItEnded(state)} ${verdict(state)}`,
    `Points: ${score(state.board)}`,
  );
  dialog.say(`${sitting.rating(session)}${session.setBest ? ', your best on this board' : ''}`);
  while (images instanceof Problem) {
    dialog.say(`${images.message} Your points are kept.`);
    const folder = await dialog.ask('Another folder for the images? (a path, or n to go without)');
    if (!folder || /^(n|no)$/i.test(folder)) break;
    images = sitting.saveImages(session, expandHome(folder));
  }
  if (!(images instanceof Problem)) dialog.say(...describeImages(images));
  dialog.say(...(setup.daily ? ['', ...sitting.shareLines(session)] : []), '');
}

/** The whole game as questions and answers. With a first game given, it starts at once. */
export async function zeroDialog(dialog: Dialog, sitting: Sitting, first?: ZeroSession): Promise<void> {
  dialog.say('Welcome to the Colourful Zero Game!', ...rulesInBrief, '');
  let given = first;
  let question = 'Would you like to play?';
  while (given || (await askYesNo(dialog, question))) {
    dialog.say(`Game ${sitting.nextGameNumber}`);
    const session = given ?? (await chooseBoard(dialog, sitting));
    if (!session) break;
    dialog.say(capitalised(titleOf(session.setup)));
    await playTurns(dialog, sitting, session);
    if (!session.over) break;
    await reportResult(dialog, sitting, session);
    given = undefined;
    question = 'Would you like to play another game?';
  }
  dialog.say(...sitting.totals(), goodbye);
}
