import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../../core/grid.ts';
import type {Point} from '../../../core/input.ts';
import {counted} from '../../../core/words.ts';
import {finished, type Progress} from '../../../shell/animator.ts';
import {historyBindings, type Travel, travelNotes} from '../../../shell/history-keys.ts';
import type {Message, Screen} from '../../../shell/screen.ts';
import type {Shell} from '../../../shell/shell.ts';
import {arrows, type Binding, bindingFor} from '../../../ui/bindings.ts';
import {Surface} from '../../../ui/surface.tsx';
import {gameTitle, nameOf, rulesInBrief} from '../kind.ts';
import {advise, bestScore, celebration, gameOverNote, type Match, nextMatch} from '../match.ts';
import {type Direction, type State, winningTile} from '../rules.ts';
import {Autoplay} from './autoplay.ts';
import {drawBoard, narrowestBoard} from './draw-board.ts';
import {arrowFor, Panel, panelWidth} from './panel.tsx';
import {type Slide, type Sprite, slideMilliseconds, spritesAtRest, spritesDuring} from './sprites.ts';

/** These leave autoplay running. */
const adjustingKeys = ['+', '=', '-', 'u', 'd', 'm'];
const cheer = {milliseconds: 1200, pulses: 4};

export class PlayScreen implements Screen {
  readonly title = gameTitle;
  readonly subtitle: string;
  readonly help = rulesInBrief;
  readonly music = 'always';
  readonly needs: Size;
  private readonly shell: Shell;
  private readonly match: Match;
  private readonly autoplay: Autoplay;
  private best: number;
  private hint: {state: State; direction?: Direction} | undefined;
  /** With no slide, what is animated is the cheer for the winning tile. */
  private motion: {slide?: Slide; progress: Progress} = {progress: finished};

  constructor(shell: Shell, match: Match) {
    const {setup} = match;
    this.shell = shell;
    this.match = match;
    this.autoplay = new Autoplay(match, shell.store.settings, direction => this.move(direction));
    this.best = bestScore(shell.store, match);
    this.subtitle = `${nameOf(setup)} · seed ${setup.seed}`;
    this.needs = {width: Math.max(64, narrowestBoard(setup.size) + panelWidth + 2), height: 20};
  }

  get unsaved(): boolean {
    return this.match.unsaved;
  }

  get prompt(): Message {
    const {autoplay, hinted} = this;
    if (this.match.over) return {text: `${gameOverNote} z undoes; n starts a new game.`, tone: 'warning'};
    if (autoplay.running) {
      return {
        text: `Autoplay, ${counted(autoplay.movesASecond, 'move')} a second. + and - change the speed; a key stops it.`,
        tone: 'accent',
      };
    }
    if (hinted) return {text: `Hint: move ${hinted} ${arrowFor[hinted]}`, tone: 'accent'};
    return {text: `Slide the tiles with the arrows. Equal tiles merge; make ${winningTile}.`, tone: 'muted'};
  }

  shown(): void {
    this.match.finish();
  }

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
    const {shell, match, autoplay} = this;
    const unlessOver = (run: () => Promise<void>) => (): void =>
      match.over ? shell.say(gameOverNote, 'warning') : void run();
    const changeSpeed = (key: string): void => {
      autoplay.changeSpeed(key === '-' ? -1 : 1);
      if (!autoplay.running) shell.say(`Autoplay will make ${counted(autoplay.movesASecond, 'move')} a second.`);
    };
    return [
      arrows('move', direction => this.move(direction)),
      ...historyBindings(action => this.travel(action)),
      {keys: ['t'], help: 'hint: the best move', run: unlessOver(() => this.askForHint())},
      {keys: ['a'], help: 'autoplay, until a key', run: unlessOver(() => autoplay.start())},
      {keys: ['+', '=', '-'], shownAs: '+ -', help: 'autoplay faster, slower', run: changeSpeed},
      {
        keys: ['n'],
        help: 'new game; this one is kept',
        run: () => shell.replace(new PlayScreen(shell, nextMatch(shell.store, match))),
      },
    ];
  }

  body(room: Size): ReactNode {
    const {match, shell} = this;
    const board = drawBoard(
      match.setup.size,
      this.sprites(),
      {...room, width: room.width - panelWidth - 2},
      shell.theme,
    );
    return (
      <Box alignItems="center" columnGap={Math.min(4, room.width - board.width - panelWidth)}>
        <Surface grid={board} />
        <Panel
          match={match}
          best={this.best}
          hint={this.hinted}
          autoplaying={this.autoplay.running}
          onKey={key => this.press(key)}
        />
      </Box>
    );
  }

  private get hinted(): Direction | undefined {
    return this.hint?.state === this.match.state ? this.hint.direction : undefined;
  }

  private sprites(): Sprite[] {
    const {state} = this.match;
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
    const {shell, match, autoplay} = this;
    const before = match.state;
    const refusal = match.perform({move: direction});
    shell.message = undefined;
    if (refusal) {
      if (!match.over) shell.say(refusal, 'muted');
      return;
    }
    this.settle();
    const news = celebration(before, match);
    shell.say(news, 'good');
    const hurried = autoplay.running && 1000 / autoplay.movesASecond < slideMilliseconds / 2;
    if (news) this.motion = {progress: shell.animate(cheer.milliseconds)};
    else this.motion = {slide: {before, direction}, progress: hurried ? finished : shell.animate(slideMilliseconds)};
  }

  private travel(action: Travel): void {
    if (!this.shell.check(this.match.perform(action))) return;
    this.settle();
    if (!this.match.over) this.shell.say(travelNotes[action]);
  }

  private settle(): void {
    this.match.finish();
    this.best = bestScore(this.shell.store, this.match);
  }

  private async askForHint(): Promise<void> {
    if (this.hint?.state === this.match.state) return;
    const hint: typeof this.hint = {state: this.match.state};
    this.hint = hint;
    hint.direction = await advise(this.match);
    this.shell.refresh();
  }
}
