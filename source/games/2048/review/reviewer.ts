import type {Reviewer} from '../../../engine/review.ts';
import {grouped} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {runForList} from '../../../io/jobs.ts';
import {stateAfter} from '../player/self-play.ts';
import {noteAnswerSeen} from '../progress/daily.ts';
import type {Direction, Setup, State} from '../rules/rules.ts';
import {boardAsText, directionsByAnswer} from '../wording.ts';
import {computerMove} from './hint.ts';
import {chancesJob, type ReviewRequest, reviewJob} from './jobs.ts';
import type {JudgedMove} from './judge.ts';
import {accuracyOf, describeChances, momentChoice, verdictOn} from './verdict.ts';

const movesInLine = 8;

export const twenty48Reviewer = (host: Host): Reviewer<Setup, Direction, State> => ({
  // A standing is the chance of going on, so the graph is drawn upside down.
  standingLabel: 'Danger',
  standingRange: [100, 0],
  momentChoice,
  accuracy: accuracyOf,
  async analyse(setup, moves, options) {
    noteAnswerSeen(host.store, setup);
    const judged = await runForList<ReviewRequest, JudgedMove>(reviewJob, {setup, moves}, options);
    if (judged[0]?.warning) host.warnings.add(judged[0].warning);
    return judged;
  },
  async judgeGuess(state, move) {
    return verdictOn(state, move, await chancesJob.run(state));
  },
  async bestLine(start, first) {
    const line: Direction[] = [];
    let state = start;
    for (
      let move: Direction | undefined = first;
      move && line.push(move) < movesInLine;
      move = await computerMove(host, state)
    ) {
      state = stateAfter(state, move);
    }
    return line;
  },
  nameMove: move => move,
  details: ({chances, score}: JudgedMove) => chances && `Score ${grouped(score)}. ${describeChances(chances)}`,
  dialog: {
    show: state => boardAsText(state),
    question: 'Which move?',
    readMove: answer => directionsByAnswer.get(answer),
  },
});
