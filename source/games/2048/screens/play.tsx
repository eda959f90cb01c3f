import {Box} from 'ink';
import type {ReactNode} from 'react';
import {finished, type Progress} from '../../../app/animator.ts';
import {GameScreen} from '../../../app/game-screen.ts';
import type {Message} from '../../../app/screen.ts';
import type {Shell} from '../../../app/shell.ts';
import type {Point} from '../../../engine/input.ts';
import {counted} from '../../../engine/words.ts';
import type {Size} from '../../../graphics/grid.ts';
import {beginSession} from '../../../storage/autosave.ts';
import {arrows, type Binding, bindingFor} from '../../../ui/bindings.ts';
import {Surface} from '../../../ui/surface.tsx';
import {gameTitle, nameOf, rulesInBrief} from '../rules/game-rules.ts';
import {type Direction, type Setup, type State, winningTile} from '../rules/rules.ts';
import {advise, bestScore, celebration, gameOverNote, nextSetup, type Twenty48Session} from '../session.ts';
import {Autoplay} from './autoplay.ts';
import {drawBoard, narrowestBoard} from './draw-board.ts';
import {arrowFor, Panel, panelWidth} from './panel.tsx';
import {type Slide, type Sprite, slideMilliseconds, spritesAtRest, spritesDuring} from './sprites.ts';

/** These leave autoplay running. */
const adjustingKeys = ['+', '=', '-', 'u', 'd', 'm'];
const cheer = {milliseconds: 1200, pulses: 4};

export class PlayScreen extends GameScreen<Setup, State, Direction> {
  readonly title = gameTitle;
  readonly subtitle: string;
  readonly help = rulesInBrief;
  readonly music = 'always';
  readonly needs: Size;
  private readonly autoplay: Autoplay;
  private best: number;
  private hint: {state: State; direction?: Direction} | undefined;
  /** With no slide, what is animated is the cheer for the winning tile. */
  private motion: {slide?: Slide; progress: Progress} = {progress: finished};

  constructor(shell: Shell, session: Twenty48Session) {
    super(shell, session);
    const {setup} = session;
    this.autoplay = new Autoplay(session, shell.store.settings, direction => this.move(direction));
    this.best = bestScore(shell.store, session);
    this.subtitle = `${nameOf(setup)} · seed ${setup.seed}`;
    this.needs = {width: Math.max(64, narrowestBoard(setup.size) + panelWidth + 2), height: 20};
  }

  get prompt(): Message {
    const {autoplay, hinted} = this;
    if (this.session.over) return {text: `${gameOverNote} z undoes; n starts a new game.`, tone: 'warning'};
    if (autoplay.running) {
      return {
        text: `Autoplay, ${counted(autoplay.movesASecond, 'move')} a second. + and - change the speed; a key stops it.`,
        tone: 'accent',
      };
    }
    if (hinted) return {text: `Hint: move ${hinted} ${arrowFor[hinted]}`, tone: 'accent'};
    return {text: `Slide the tiles with the arrows. Equal tiles merge; make ${winningTile}.`, tone: 'muted'};
  }

  shown(): void {}

  hidden(): void {
    this.autoplay.stop();
  }

  intercept(key: string): boolean {
    if (!this.autoplay.running || adjustingKeys.includes(key)) return false;
    this.autoplay.stop();
    this.shell.say('Autoplay has stopped; a starts it again.');
    return key.toLowerCase() !== 'q';
  }

  drag(from: Point, to: Point): void {
    const [across, down] = [to.x - from.x, 2 * (to.y - from.y)];
    const sideways = across > 0 ? 'right' : 'left';
    this.press(Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? 'down' : 'up');
  }

  bindings(): Binding[] {
    const {shell, session, autoplay} = this;
    const unlessOver = (run: () => Promise<void>) => (): void =>
      session.over ? shell.say(gameOverNote, 'warning') : void run();
    const changeSpeed = (key: string): void => {
      autoplay.changeSpeed(key === '-' ? -1 : 1);
      if (!autoplay.running) shell.say(`Autoplay will make ${counted(autoplay.movesASecond, 'move')} a second.`);
    };
    return [
      arrows('move', direction => this.move(direction)),
      ...this.historyBindings(),
      {keys: ['t'], help: 'hint: the best move', run: unlessOver(() => this.askForHint())},
      {keys: ['a'], help: 'autoplay, until a key', run: unlessOver(() => autoplay.start())},
      {keys: ['+', '=', '-'], shownAs: '+ -', help: 'autoplay faster, slower', run: changeSpeed},
      this.newGameBinding(),
    ];
  }

  body(room: Size): ReactNode {
    const {session, shell} = this;
    const board = drawBoard(
      session.setup.size,
      this.sprites(),
      {...room, width: room.width - panelWidth - 2},
      shell.theme,
    );
    return (
      <Box alignItems="center" columnGap={Math.min(4, room.width - board.width - panelWidth)}>
        <Surface grid={board} />
        <Panel
          match={session}
          best={this.best}
          hint={this.hinted}
          autoplaying={this.autoplay.running}
          onKey={key => this.press(key)}
        />
      </Box>
    );
  }

  protected travelled(): void {
    this.settle();
  }

  protected newGame(): void {
    this.shell.replace(
      new PlayScreen(this.shell, beginSession(this.shell.store, this.session.rules, nextSetup(this.session.setup))),
    );
  }

  private get hinted(): Direction | undefined {
    return this.hint?.state === this.session.state ? this.hint.direction : undefined;
  }

  private sprites(): Sprite[] {
    const {state} = this.session;
    const {slide} = this.motion;
    const progress = this.motion.progress();
    if (progress === 1) return spritesAtRest(state);
    if (slide) return spritesDuring(slide, state, progress);
    const swollen = Math.floor(2 * cheer.pulses * progress) % 2 === 0;
    return spritesAtRest(state, cell => (swollen && state.tiles[cell] === winningTile ? 1 : 0));
  }

  private press(key: string): void {
    if (!this.intercept(key)) bindingFor(this.bindings(), key)?.run(key);
  }

  private move(direction: Direction): void {
    const {shell, session, autoplay} = this;
    const before = session.state;
    const refusal = session.perform({move: direction});
    shell.message = undefined;
    if (refusal) {
      if (!session.over) shell.say(refusal, 'muted');
      return;
    }
    this.settle();
    const news = celebration(before, session);
    shell.say(news, 'good');
    const hurried = autoplay.running && 1000 / autoplay.movesASecond < slideMilliseconds / 2;
    if (news) this.motion = {progress: shell.animate(cheer.milliseconds)};
    else this.motion = {slide: {before, direction}, progress: hurried ? finished : shell.animate(slideMilliseconds)};
  }

  private settle(): void {
    this.best = bestScore(this.shell.store, this.session);
  }

  private async askForHint(): Promise<void> {
    if (this.hint?.state === this.session.state) return;
    const hint: typeof this.hint = {state: this.session.state};
    this.hint = hint;
    hint.direction = await advise(this.session);
    this.shell.refresh();
  }
}
