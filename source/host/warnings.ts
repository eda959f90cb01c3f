import {Listeners} from '../engine/observable.ts';

/** Prints warnings at once, except under the full screen, where they are held until they can be read whole. */
export class Warnings {
  readonly held: string[] = [];
  private holding = false;
  private readonly listeners = new Listeners<string>();
  readonly subscribe = this.listeners.subscribe;

  constructor(private readonly print: (warning: string) => void) {}

  readonly add = (warning: string): void => {
    if (this.holding) this.held.push(warning);
    else this.print(warning);
    this.listeners.notify(warning);
  };

  hold(): void {
    this.holding = true;
  }

  /** Prints the warnings that were held. */
  release(): void {
    this.holding = false;
    for (const warning of this.held.splice(0)) this.print(warning);
  }
}
