import {once} from 'node:events';
import type {Writable} from 'node:stream';
import {setImmediate as nextTurn} from 'node:timers/promises';

const millisecondsPerTurn = 1;

/**
 * Standard output for a loop that can run a thousand times on one read of its input.
 * What is printed in one turn of the event loop leaves in one write, which is far cheaper than a write each,
 * and turns are kept short, so that answers flow and Ctrl+C, a closed pipe or a slow reader is noticed.
 */
export class PacedOutput {
  private turnBegan = 0;

  constructor(private readonly stdout: Writable) {}

  async write(printing: () => void): Promise<void> {
    const {stdout} = this;
    if (!stdout.writableCorked) {
      stdout.cork();
      setImmediate(() => stdout.uncork());
    }
    printing();
    if (performance.now() - this.turnBegan < millisecondsPerTurn) return;
    await nextTurn();
    if (stdout.writableNeedDrain) await once(stdout, 'drain');
    this.turnBegan = performance.now();
  }

  flush(): Promise<void> {
    return new Promise(resolve => this.stdout.write('', () => resolve()));
  }
}
