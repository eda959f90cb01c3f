import {WorkerClient} from '../../io/worker.ts';
import {type Board, type Change, changed} from './board.ts';
import {spelling} from './kind.ts';
import type {Solution} from './solver/solve.ts';

const positionsRemembered = 2000;

/** Finds shortest wins in a worker, and remembers them. */
export class Coach {
  private readonly solver = new WorkerClient<Board, Solution, Solution>('zero-solver');
  private readonly known = new Map<string, Solution>();
  private wanted: readonly Board[] = [];
  private searching: string | undefined;
  private onNews: () => void = () => {};

  /** The best that is known so far; `proven` says whether it is the last word. */
  about(board: Board): Solution | undefined {
    return this.known.get(spelling(board));
  }

  par(board: Board): number | undefined {
    const solution = this.about(board);
    return solution?.proven ? solution.moves.length : undefined;
  }

  /** Works through these boards in order, and drops any search for another. */
  study(boards: readonly Board[], onNews: () => void = () => {}): void {
    this.wanted = boards;
    this.onNews = onNews;
    if (this.searching !== undefined && !boards.map(spelling).includes(this.searching)) {
      this.solver.cancel();
      this.searching = undefined;
    }
    // After the frame that the player is waiting for.
    setTimeout(() => void this.searchNext(), 1);
  }

  /** Waits for the proof. */
  solve(board: Board): Promise<Solution> {
    return new Promise(resolve => {
      const check = (): void => {
        const solution = this.about(board);
        if (solution?.proven) resolve(solution);
      };
      this.study([board], check);
      check();
    });
  }

  /** After a move from a shortest win, the rest of it is a shortest win too, so hints keep to one plan. */
  notePlayed(board: Board, move: Change): void {
    const solution = this.about(board);
    if (!solution?.proven) return;
    const moves = solution.moves.filter(
      ({row, column, value}) => row !== move.row || column !== move.column || value !== move.value,
    );
    if (moves.length < solution.moves.length) {
      this.remember(spelling(changed(board, move)), {moves, atLeast: moves.length, proven: true});
    }
  }

  private remember(key: string, solution: Solution): void {
    this.known.delete(key);
    this.known.set(key, solution);
    if (this.known.size > positionsRemembered) this.known.delete(this.known.keys().next().value as string);
  }

  private async searchNext(): Promise<void> {
    const board = this.wanted.find(each => !this.about(each)?.proven);
    if (!board || this.searching !== undefined) return;
    const key = spelling(board);
    const learn = (solution: Solution): void => {
      if (!this.known.get(key)?.proven) this.remember(key, solution);
      this.onNews();
    };
    this.searching = key;
    const solution = await this.solver.ask(board, learn);
    if (!solution) return;
    this.searching = undefined;
    learn(solution);
    await this.searchNext();
  }
}
