import {playGame} from '../../app/plain.ts';
import {askYesNo, type Dialog, goodbye} from '../../engine/dialog.ts';
import {counted} from '../../engine/words.ts';
import type {Host} from '../../host/host.ts';
import type {Viewer} from './audience.ts';
import type {RaceView} from './view.ts';
import {
  comeBackLine,
  describeRace,
  joinCommand,
  namesakeLine,
  noteOn,
  raceRow,
  tallyLine,
  waitingLine,
  winnerLine,
} from './wording.ts';

type Condition = (view: RaceView) => boolean;

/** Past this many, the names are not all read out again at each arrival. */
const mostNamesRepeated = 6;

function playersLine(view: RaceView): string {
  const names = view.waiting.map(({name}) => name);
  const who = names.length > mostNamesRepeated ? `${names.length}, the latest ${names.at(-1)}` : names.join(', ');
  return `Players: ${who || 'none yet'}. ${waitingLine(view)}`;
}

/** A dialog cannot tick, so the clock is told by the minute, and then once near the end. */
function timeLine({secondsLeft: seconds}: RaceView): string {
  if (!seconds) return '';
  return `Time left: ${seconds <= 15 ? '15 seconds' : counted(Math.ceil(seconds / 60), 'minute')} at most.`;
}

/** A race that the visitor has joined, and its rematches, as a line-by-line dialog. */
class PlainRace {
  /** A line that was asked for, and that the race moved on without. It answers the next question. */
  private unread: Promise<string | undefined> | undefined;
  private inputEnded = false;

  constructor(
    private readonly host: Host,
    private readonly dialog: Dialog,
    private readonly viewer: Viewer,
  ) {}

  async run(): Promise<void> {
    while ((await this.waitForStart()) && (await this.play())) {
      this.sayResult();
      if (
        !(await askYesNo(
          this.dialogWhile(() => true),
          'Would you like a rematch?',
        ))
      )
        break;
      this.viewer.rematch();
    }
    // The end of the input may be a dropped connection, so the seat is kept.
    if (!this.inputEnded || this.view.phase === 'finished') this.viewer.leave();
    this.dialog.say(goodbye);
  }

  private get view(): RaceView {
    return this.viewer.view.get();
  }

  /** Waits for the condition, or for the answer if that comes first. */
  private until(condition: Condition, answer?: Promise<unknown>): Promise<unknown> {
    let unsubscribe = (): void => {};
    return new Promise(resolve => {
      const check = (): void => void (condition(this.view) && resolve(undefined));
      unsubscribe = this.viewer.view.subscribe(check);
      answer?.then(resolve, resolve);
      check();
    }).finally(unsubscribe);
  }

  /** Says each line that is not empty when it changes, until the work is done. */
  private announcing<Value>(linesOf: (view: RaceView) => string[], work: () => Promise<Value>): Promise<Value> {
    let said: string[] = [];
    const announce = (): void => {
      const lines = linesOf(this.view);
      for (const line of lines) if (line && !said.includes(line)) this.dialog.say(line);
      said = lines;
    };
    announce();
    const unsubscribe = this.viewer.view.subscribe(announce);
    return work().finally(unsubscribe);
  }

  /** A dialog whose questions get no answer once the condition fails. */
  private dialogWhile(condition: Condition): Dialog {
    const {say} = this.dialog;
    const ask = async (question: string): Promise<string | undefined> => {
      if (this.unread) say(question);
      this.unread ??= this.dialog.ask(question);
      await this.until(view => !condition(view), this.unread);
      if (!condition(this.view)) return undefined;
      const answer = await this.unread;
      [this.unread, this.inputEnded] = [undefined, answer === undefined];
      return answer;
    };
    return {...this.dialog, ask};
  }

  /** Returns false if the visitor leaves first. */
  private async waitForStart(): Promise<boolean> {
    const {view, dialog, host} = this;
    if (view.phase !== 'waiting') return true;
    const howToJoin = `To join: ${joinCommand(host.visitor?.ssh ?? '')} race ${view.code}`;
    dialog.say(...[`Race: ${view.code}`, describeRace(view), howToJoin, comeBackLine(view)].filter(Boolean));
    const lines = (now: RaceView): string[] => (now.phase === 'waiting' ? [playersLine(now)] : []);
    return this.announcing(lines, async () => {
      for (;;) {
        await this.until(({phase, you}) => phase !== 'waiting' || you.mayStart);
        if (this.view.phase !== 'waiting') return true;
        const answer = await this.dialogWhile(({phase}) => phase === 'waiting').ask('Start? (Enter, or q to leave)');
        if (this.view.phase !== 'waiting') return true;
        if (answer === undefined || /^q(uit)?$/i.test(answer)) return false;
        const refusal = this.viewer.start();
        if (refusal) dialog.say(refusal);
      }
    });
  }

  /** Returns false if the visitor leaves before the end. */
  private async play(): Promise<boolean> {
    const {you} = this.view;
    if (you.hasNamesake) this.dialog.say(namesakeLine);
    const lines = (view: RaceView): string[] =>
      view.phase === 'running' ? [timeLine(view), you.row ? '' : raceRow({...view, secondsLeft: undefined})] : [];
    return this.announcing(lines, async () => {
      if (you.row && !(await this.takeTurns())) return false;
      if (you.role === 'host') await this.offerToStop();
      await this.until(({phase}) => phase !== 'running');
      return true;
    });
  }

  private async takeTurns(): Promise<boolean> {
    const {session, raceable} = this.viewer;
    if (!session) return true;
    const isPlaying: Condition = ({phase, you}) => phase === 'running' && you.row?.status === 'playing';
    const dialog = this.dialogWhile(isPlaying);
    const mode = await raceable.game.plain(this.host, dialog);
    const myTurn = async (): Promise<boolean> => {
      await this.until(view => view.you.mayMove || !isPlaying(view));
      if (isPlaying(this.view)) dialog.say('', raceRow(this.view));
      return isPlaying(this.view);
    };
    if (isPlaying(this.view)) await mode.introduce(session);
    // In a race `n` starts no new game, and the end of the input is not a move.
    await playGame(dialog, {...mode, longTurns: true, moveAtEndOfInput: undefined}, session, myTurn);
    if (isPlaying(this.view)) return false;
    if (this.view.phase === 'running') dialog.say('Waiting for the others to finish.');
    return true;
  }

  private async offerToStop(): Promise<void> {
    if (this.view.phase !== 'running') return;
    const answer = await this.dialogWhile(({phase}) => phase === 'running').ask('To stop the race early, answer s.');
    if (/^s(top)?$/i.test(answer ?? '')) this.viewer.stop();
    // A script may have sent its answer to the next question already.
    else if (answer) this.unread = Promise.resolve(answer);
  }

  private sayResult(): void {
    const {view} = this;
    const {result, rows} = view;
    if (!result) return;
    const moves = result.winner && this.viewer.raceable.mode.describeMoves?.(result.moves);
    const lines = [
      winnerLine(view),
      result.why,
      ...rows.map(row => `  ${row.place}. ${row.name}: ${[row.text, noteOn(row)].filter(Boolean).join(', ')}`),
      moves && !view.you.row ? `The winner's moves: ${moves}.` : '',
      tallyLine(view),
      `Seed ${result.seed}.`,
    ];
    this.dialog.say(...lines.filter(Boolean));
  }
}

export const runPlainRace = (host: Host, dialog: Dialog, viewer: Viewer): Promise<void> =>
  new PlainRace(host, dialog, viewer).run();
