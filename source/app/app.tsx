import type {ReactNode} from 'react';
import type {Input} from '../engine/input.ts';
import type {Grid, Size} from '../graphics/grid.ts';
import type {Look} from '../graphics/theme.ts';
import {commonSettings} from '../storage/common-settings.ts';
import {isRemote} from '../terminal/detect.ts';
import type {TerminalProgram} from '../terminal/terminal.ts';
import {ThemeContext} from '../ui/line.tsx';
import {Controls} from './controls.ts';
import {Frame, TooSmall} from './frame.tsx';
import {Jukebox} from './jukebox.ts';
import type {Message} from './screen.ts';
import type {Shell} from './shell.ts';
import {Stage} from './stage.tsx';

const usualNeeds: Size = {width: 64, height: 20};

/** The whole full-screen program, short of the terminal itself: inputs go in, and frames come out. */
export class App implements Omit<TerminalProgram, 'close'> {
  private readonly stage = new Stage();
  private readonly jukebox: Jukebox;
  private readonly controls: Controls;
  private suspended = false;

  constructor(private readonly shell: Shell) {
    this.jukebox = new Jukebox(shell.store.settings, isRemote(shell.host.env), ({text, tone}) => shell.say(text, tone));
    // Both act on what is mounted, so it is brought up to date first.
    this.controls = new Controls(shell, this.jukebox, {
      type: bytes => {
        if (!bytes) return;
        this.render(shell.host.size);
        this.stage.type(bytes);
      },
      click: point => {
        this.render(shell.host.size);
        this.stage.regions.click(point);
      },
    });
  }

  draw(size: Size): {frame: Grid; look: Look; mouse: boolean} {
    const {shell} = this;
    shell.setCovered(!this.fits(size));
    const frame = this.render(size);
    // After the frame is sent: starting the music takes a moment.
    setImmediate(() => this.setSuspended(this.suspended));
    return {frame, look: shell.theme, mouse: shell.store.settings.get(commonSettings.mouse)};
  }

  receive(input: Input): void {
    const {shell} = this;
    const quitting = input.type === 'key' && input.name.toLowerCase() === 'q';
    if (!this.fits(shell.host.size)) {
      if (quitting) shell.host.exit();
    } else if (!shell.waiting) this.controls.receive(input);
    else void shell.waiting.done.then(() => this.receive(input));
  }

  setLightBackground(light: boolean): void {
    const before = this.shell.theme;
    this.shell.reportedLight = light;
    if (this.shell.theme !== before) this.shell.refresh();
  }

  setSuspended(suspended: boolean): void {
    this.suspended = suspended;
    this.jukebox.setPlaying(!suspended && this.jukebox.playsFor(this.shell.screens));
  }

  close(): void {
    this.shell.setCovered(true);
    this.jukebox.stop();
    this.stage.close();
  }

  private get needs(): Size {
    return this.shell.top.needs ?? usualNeeds;
  }

  private fits({width, height}: Size): boolean {
    return width >= this.needs.width && height >= this.needs.height;
  }

  private get message(): Message | undefined {
    const {question, warning, message, waiting, entry, top} = this.shell;
    if (question) return {text: `${question.text} (y/n)`, tone: 'warning'};
    if (warning) return {text: warning, tone: 'bad'};
    if (waiting) return {text: waiting.text, tone: 'muted'};
    return message ?? (entry ? undefined : top.prompt);
  }

  private render(size: Size): Grid {
    return this.stage.draw(<ThemeContext value={this.shell.theme}>{this.content(size)}</ThemeContext>, size);
  }

  private content(size: Size): ReactNode {
    const {shell, jukebox, controls} = this;
    if (!this.fits(size)) return <TooSmall size={size} needs={this.needs} />;
    return (
      <Frame
        screen={shell.top}
        size={size}
        volume={jukebox.playsFor(shell.screens) ? jukebox.status : undefined}
        message={this.message}
        entry={shell.entry}
        onPress={key => controls.press(key)}
        {...controls.bindings()}
      />
    );
  }
}
