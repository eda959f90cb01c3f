import {askYesNo, type Dialog} from '../../engine/dialog.ts';
import {Problem} from '../../engine/problem.ts';
import {capitalised} from '../../engine/words.ts';
import type {PlainMode} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {today} from '../../io/calendar.ts';
import {expandHome} from '../../io/typed-path.ts';
import {saveStatus} from '../../storage/autosave.ts';
import {numberedBoards} from './files/find-files.ts';
import {describeImages} from './files/images.ts';
import {dailyPuzzle, findPuzzle} from './files/puzzles.ts';
import {commandsInBrief, playTurn} from './plain-turn.ts';
import {score} from './rules/board.ts';
import {titleOf} from './rules/game-rules.ts';
import type {Move, Setup, State} from './rules/rules.ts';
import {runOf, type ZeroRun, type ZeroSession} from './run.ts';
import {boardAsText, boundsOf, canBeWon, rulesInBrief, verdict, whyItEnded, whyNoWin} from './wording.ts';

async function chooseBoard(dialog: Dialog, run: ZeroRun): Promise<Setup | undefined> {
  const numbers = numberedBoards(run.options.boards).map(board => board.number);
  const choices = [...(numbers.length > 0 ? [numbers.join(' ')] : []), 'daily', 'a path or a code'];
  for (;;) {
    const answer = await dialog.ask(`Which board? (${choices.join(', ')})`);
    if (answer === undefined || answer.toLowerCase() === 'q') return undefined;
    try {
      if (!answer) throw new Problem('Give a board, or q to leave.');
      const daily = answer.toLowerCase() === 'daily';
      const puzzle = daily ? dailyPuzzle(today()) : findPuzzle(expandHome(answer), run.options.boards);
      return await run.setUp(await puzzle);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      dialog.say(error.message);
    }
  }
}

async function reportResult(dialog: Dialog, run: ZeroRun, session: ZeroSession): Promise<void> {
  const {setup, state} = session;
  let images = run.finish(session);
  await run.solver.solve(setup.board);
  dialog.say(
    '',
    ...boardAsText(state.board),
    `${whyItEnded(state)} ${verdict(state)}`,
    `Points: ${score(state.board)}`,
  );
  dialog.say(`${run.rating(session)}${saveStatus(session).setBest ? ', your best on this board' : ''}`);
  while (images instanceof Problem) {
    dialog.say(`${images.message} Your points are kept.`);
    const folder = await dialog.ask('Another folder for the images? (a path, or n to go without)');
    if (!folder || /^(n|no)$/i.test(folder)) break;
    images = run.saveImages(session, expandHome(folder));
  }
  if (!(images instanceof Problem)) dialog.say(...describeImages(images));
  dialog.say(...(setup.daily ? ['', ...run.shareLines(session)] : []), '');
}

async function sayPar(dialog: Dialog, run: ZeroRun, {setup, state}: ZeroSession): Promise<void> {
  const solution = await run.solver.solve(setup.board);
  const opening = {...state, turnsUsed: 0, turnsLeft: setup.turnLimit};
  dialog.say(
    solution.proven ? `Par: ${solution.moves.length}` : `Par is not proven: ${boundsOf(solution)}.`,
    canBeWon(opening, solution) === false ? whyNoWin(opening, solution) : commandsInBrief,
  );
}

export function plainMode(host: Host, dialog: Dialog): PlainMode<Setup, State, Move> {
  const run = runOf(host);
  let announced = 0;
  // A game's number comes before the choice of its board, or before its title if there was no choice.
  const announceGame = (): void => {
    if (announced !== run.nextGameNumber) dialog.say(`Game ${run.nextGameNumber}`);
    announced = run.nextGameNumber;
  };
  return {
    welcome: ['Welcome to the Colourful Zero Game!', ...rulesInBrief, ''],
    longTurns: true,
    moveAtEndOfInput: 'stop',
    async nextSetup(previous) {
      if (!previous && !(await askYesNo(dialog, 'Would you like to play?'))) return undefined;
      announceGame();
      return chooseBoard(dialog, run);
    },
    async introduce(session) {
      announceGame();
      dialog.say(capitalised(titleOf(session.setup)));
      if (!session.over) await sayPar(dialog, run, session);
    },
    playTurn: (session, ask) => playTurn(dialog, ask, run, session),
    showResult: session => reportResult(dialog, run, session),
    exitSummary: () => run.totals(),
  };
}
