const frameInterval = 16;

/** How far an animation has got, from 0 to 1. */
export type Progress = () => number;

export const finished: Progress = () => 1;

/** Runs one animation at a time, and asks for frames only while it does. */
export class Animator {
  private running: NodeJS.Timeout | undefined;

  constructor(private readonly onFrame: () => void) {}

  start(milliseconds: number): Progress {
    this.skip();
    const startedAt = performance.now();
    const progress: Progress = () =>
      this.running === timer ? Math.min(1, (performance.now() - startedAt) / milliseconds) : 1;
    const timer = setInterval(() => {
      if (progress() === 1) this.skip();
      this.onFrame();
    }, frameInterval);
    this.running = timer;
    return progress;
  }

  /** Returns whether one was running. */
  skip(): boolean {
    const {running} = this;
    clearInterval(running);
    this.running = undefined;
    return running !== undefined;
  }
}
