import {setTimeout as sleep} from 'node:timers/promises';
import {clamp} from '../../../engine/lists.ts';
import type {Settings} from '../../../storage/settings.ts';
import type {Direction} from '../rules/rules.ts';
import {advise, type Twenty48Session} from '../session.ts';
import {autoplaySpeed} from '../settings.ts';

/** Has the computer move, at the speed in the settings, until it is stopped or the game ends. */
export class Autoplay {
  /** Names the current run, so that an answer to a stopped one is dropped. */
  private run: symbol | undefined;

  constructor(
    private readonly match: Twenty48Session,
    private readonly settings: Settings,
    private readonly move: (direction: Direction) => void,
  ) {}

  get running(): boolean {
    return this.run !== undefined && !this.match.over;
  }

  get movesASecond(): number {
    return this.settings.get(autoplaySpeed);
  }

  changeSpeed(steps: number): void {
    const speeds = autoplaySpeed.choices;
    const index = (speeds as readonly number[]).indexOf(this.movesASecond);
    this.settings.set(autoplaySpeed, speeds[clamp(index + steps, 0, speeds.length - 1)]);
  }

  stop(): void {
    this.run = undefined;
  }

  async start(): Promise<void> {
    const run = Symbol();
    this.run = run;
    for (let pause = 0; this.run === run; pause = 1000 / this.movesASecond) {
      const [direction] = await Promise.all([advise(this.match), sleep(pause)]);
      if (this.run !== run) return;
      if (direction) this.move(direction);
      if (this.match.over) this.stop();
    }
  }
}
