import {askYesNo, type Dialog} from '../../../engine/dialog.ts';
import {orProblem, Problem} from '../../../engine/problem.ts';
import {capitalised, counted} from '../../../engine/words.ts';
import type {PlainMode} from '../../../host/game-definition.ts';
import type {Host} from '../../../host/host.ts';
import {parseTypedPath} from '../../../io/typed-path.ts';
import {saveStatus} from '../../../storage/autosave.ts';
import {numberedBoards} from '../files/find-files.ts';
import {describeImages} from '../files/images.ts';
import {findPuzzle, generatePuzzle, typedBoard} from '../files/puzzles.ts';
import {runOf, type ZeroRun} from '../files/run.ts';
import {levels} from '../levels/levels.ts';
import {score} from '../rules/board.ts';
import {titleOf} from '../rules/game-rules.ts';
import type {Move, Puzzle, Setup, State, ZeroSession} from '../rules/rules.ts';
import {parOf} from '../solver/solver-cache.ts';
import {
  boardAsText,
  boundsOf,
  canBeWon,
  rating,
  rulesInBrief,
  signsRulesInBrief,
  verdict,
  whyItEnded,
  whyNoWin,
} from '../wording.ts';
import {commandsInBrief, playTurn} from './turn.ts';

function puzzleFor(host: Host, run: ZeroRun, answer: string): Promise<Puzzle> {
  const {boards, size = 5, difficulty = 'normal'} = run.options;
  // Full-width digits name a board too, but a path must stay as it was typed.
  const word = answer.normalize('NFKC').toLowerCase();
  if (word === 'signs') return generatePuzzle({size: Math.max(4, size), difficulty, seed: run.takeSeed(), signs: true});
  return findPuzzle(host, /^(level ?)?\d+$/.test(word) ? word : typedBoard(host, answer), boards);
}

async function chooseBoard(host: Host, dialog: Dialog, run: ZeroRun): Promise<Setup | undefined> {
  const numbers = numberedBoards(run.options.boards).map(board => board.number);
  const choices = [
    ...(numbers.length > 0 ? [numbers.join(' ')] : []),
    'daily',
    `level1 to level${levels.length}`,
    'signs',
    host.visitor ? 'a code' : 'a path or a code',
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

async function reportImages(host: Host, dialog: Dialog, {finished}: ZeroRun, session: ZeroSession): Promise<void> {
  const status = finished.imagesOf(session);
  for (let {problem} = status.get(); problem; {problem} = status.get()) {
    dialog.say(`${problem.message} Your points are kept.`);
    if (host.visitor) return;
    const answer = await dialog.ask('Another folder for the images? (a path, or n to go without)');
    if (!answer || /^(n|no)$/i.test(answer)) return;
    const folder = orProblem(() => parseTypedPath(host.userPath(answer)));
    if (folder instanceof Problem) return dialog.say(folder.message);
    await finished.saveImages(session, folder);
  }
  const {saved} = status.get();
  if (saved) dialog.say(...describeImages(saved));
}

async function reportResult(host: Host, dialog: Dialog, run: ZeroRun, session: ZeroSession): Promise<void> {
  const {setup, state} = session;
  const [solution] = await Promise.all([run.solve(setup), run.finished.add(session)]);
  dialog.say('', ...boardAsText(state), `${whyItEnded(state)} ${verdict(state)}`, `Points: ${score(state.board)}`);
  dialog.say(
    `${rating(session, parOf(solution), stars => `(${counted(stars, 'star')})`)}${saveStatus(session).setBest ? ', your best on this board' : ''}`,
  );
  await reportImages(host, dialog, run, session);
  const toShare = run.finished.shareLines(session);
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
    if (announced !== run.finished.nextNumber) dialog.say(`Game ${run.finished.nextNumber}`);
    announced = run.finished.nextNumber;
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
    exitSummary: () => run.finished.totals(),
  };
}
