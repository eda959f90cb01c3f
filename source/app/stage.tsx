import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import {type Instance, render} from 'ink';
import {Component, type ReactNode} from 'react';
import type {Grid, Size} from '../graphics/grid.ts';
import {parseFrame} from '../terminal/parse-frame.ts';
import {Regions, RegionsContext} from '../ui/regions.ts';

/** Stands where Ink expects standard input, and holds one key at a time. */
class TypedKeys extends EventEmitter {
  readonly isTTY = true;
  private next: string | null = null;

  type(bytes: string): void {
    this.next = bytes;
    this.emit('readable');
  }

  read(): string | null {
    const {next} = this;
    this.next = null;
    return next;
  }

  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** Stands where Ink expects standard output, and keeps the latest frame. */
class LatestFrame extends EventEmitter {
  columns = 80;
  text = '';

  write(text: string): boolean {
    this.text = text;
    return true;
  }
}

/** Ink would draw a component's error on the screen and carry on; a fault should end the program instead. */
class Catcher extends Component<{onError(error: unknown): void; children: ReactNode}, {failed: boolean}> {
  override state = {failed: false};

  static getDerivedStateFromError(): {failed: boolean} {
    return {failed: true};
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/** Ink, on streams of our own: elements go in, and cells come out. */
export class Stage {
  readonly regions = new Regions();
  private readonly keys = new TypedKeys();
  private readonly output = new LatestFrame();
  private ink: Instance | undefined;
  private element: ReactNode;
  private keysTyped = 0;

  draw(content: ReactNode, size: Size): Grid {
    const errors: unknown[] = [];
    this.element = (
      <Catcher onError={error => errors.push(error)}>
        <RegionsContext value={this.regions}>{content}</RegionsContext>
      </Catcher>
    );
    this.output.columns = size.width;
    if (this.ink) this.ink.rerender(this.element);
    else this.ink = this.mount(this.element);
    if (errors.length > 0) throw errors[0];
    const frame = parseFrame(this.output.text, size);
    this.regions.drawOn(frame);
    return frame;
  }

  /** Gives a key to the text input in the last frame drawn. It takes one key a frame. */
  type(bytes: string): void {
    // Each change leaves the input an update to make, and React takes 50 of those in a row for an endless loop.
    if (++this.keysTyped % 20 === 0) this.ink?.rerender(this.element);
    this.keys.type(bytes);
  }

  close(): void {
    this.ink?.unmount();
  }

  private mount(element: ReactNode): Instance {
    // Frames are made in full colour, whatever Chalk makes of the environment, and fitted to the terminal later.
    chalk.level = 3;
    return render(element, {
      stdin: this.keys as unknown as NodeJS.ReadStream,
      stdout: this.output as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
  }
}
