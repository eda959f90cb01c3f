import {askYesNo, type Dialog} from '../../engine/dialog.ts';
import {orProblem, Problem} from '../../engine/problem.ts';
import {capitalised} from '../../engine/words.ts';
import type {PlainMode} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {expandHome} from '../../io/typed-path.ts';
import {saveStatus} from '../../storage/autosave.ts';
import {numberedBoards} from './files/find-files.ts';
import {describeImages} from './files/images.ts';
import {findPuzzle, generatePuzzle} from './files/puzzles.ts';
import {levels} from './levels/levels.ts';
import {commandsInBrief, playTurn} from './plain-turn.ts';
import {score} from './rules/board.ts';
import {titleOf} from './rules/game-rules.ts';
import type {Move, Puzzle, Setup, State} from './rules/rules.ts';
import {runOf, type ZeroRun, type ZeroSession} from './run.ts';
import {
  boardAsText,
  boundsOf,
  canBeWon,
  rulesInBrief,
  signsRulesInBrief,
  verdict,
  whyItEnded,
  whyNoWin,
} from './wording.ts';

function puzzleFor(host: Host, run: ZeroRun, answer: string): Promise<Puzzle> {
  const {boards, size = 5, difficulty = 'normal'} = run.options;
  // Full-width digits name a board too, but a path must stay as it was typed.
  const word = answer.normalize('NFKC').toLowerCase();
  if (word === 'signs') return generatePuzzle({size: Math.max(4, size), difficulty, seed: run.takeSeed(), signs: true});
  return findPuzzle(host, /^(level ?)?\d+$/.test(word) ? word : expandHome(answer), boards);
}

async function chooseBoard(host: Host, dialog: Dialog, run: ZeroRun): Promise<Setup | undefined> {
  const numbers = numberedBoards(run.options.boards).map(board => board.number);
  const choices = [
    ...(numbers.length > 0 ? [numbers.join(' ')] : []),
    'daily',
    `level1 to level${levels.length}`,
    'signs',
    'a path or a code',
  ];
  for (;;) {
    const answer = await dialog.ask(`Which board? (${choices.join(', ')})`);
    if (answer === undefined || answer.toLowerCase() === 'q') return undefined;
    try {
      if (!answer) throw new Problem('Give a board, or q to leave.');
      return await run.setUp(await puzzleFor(host, run, answer));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      dialog.say(error.message);
    }
  }
}

async function reportResult(host: Host, dialog: Dialog, run: ZeroRun, session: ZeroSession): Promise<void> {
  const {setup, state} = session;
  let images = run.finish(session);
  await run.solve(setup);
  dialog.say('', ...boardAsText(state), `${whyItEnded(state)} ${verdict(state)}`, `Points: ${score(state.board)}`);
  dialog.say(`${run.rating(session)}${saveStatus(session).setBest ? ', your best on this board' : ''}`);
  while (images instanceof Problem) {
    dialog.say(`${images.message} Your points are kept.`);
    const folder = await dialog.ask('Another folder for the images? (a path, or n to go without)');
    if (!folder || /^(n|no)$/i.test(folder)) break;
    const path = orProblem(() => host.userPath(expandHome(folder)));
    images = path instanceof Problem ? path : run.saveImages(session, path);
  }
  if (!(images instanceof Problem)) dialog.say(...describeImages(images));
  const toShare = run.shareLines(session);
  if (setup.daily)
    dialog.say('', ...(toShare.length > 0 ? toShare : ["The day's result is still your first attempt."]));
  dialog.say('');
}

async function sayPar(dialog: Dialog, run: ZeroRun, {setup, state}: ZeroSession): Promise<void> {
  const solution = await run.solve(setup);
  const opening = {...state, turnsUsed: 0, turnsLeft: setup.turnLimit};
  dialog.say(
    solution.proven ? `Par: ${solution.moves.length}` : `Par is not proven: ${boundsOf(solution)}.`,
    ...(canBeWon(opening, solution) === false ? [whyNoWin(opening, solution)] : commandsInBrief(state)),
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
      return chooseBoard(host, dialog, run);
    },
    async introduce(session) {
      announceGame();
      dialog.say(capitalised(titleOf(session.setup)), ...(session.setup.locked ? signsRulesInBrief : []));
      if (!session.over) await sayPar(dialog, run, session);
    },
    playTurn: (session, ask) => playTurn(dialog, ask, run, session),
    showResult: session => reportResult(host, dialog, run, session),
    exitSummary: () => run.totals(),
  };
}
