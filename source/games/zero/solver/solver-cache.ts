import {WorkerClient} from '../../../io/worker.ts';
import {type Board, type Change, changed} from '../rules/board.ts';
import {spelling} from '../rules/game-rules.ts';
import type {Solution} from './solve.ts';

const positionsRemembered = 2000;

/** How many milliseconds a player is kept waiting for a proof. */
export const patience = 5000;

/** Finds shortest wins in a worker, and remembers them. */
export class SolverCache {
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

  /** Waits for the proof, but no board is sure to be quick: after a while it settles for the best win found. */
  solve(board: Board): Promise<Solution> {
    return new Promise(resolve => {
      let outOfPatience = false;
      const check = (): void => {
        const solution = this.about(board);
        if (!solution || !(solution.proven || outOfPatience)) return;
        clearTimeout(timer);
        this.study([]);
        resolve(solution);
      };
      const timer = setTimeout(() => {
        outOfPatience = true;
        check();
      }, patience);
      this.study([board], check);
      check();
    });
  }

  /** After a move from a shortest win, the rest of it is a shortest win too, so hints keep to one plan. */
  notePlayed(board: Board, move: Change): void {
    const solution = this.about(board);
    if (!solution) return;
    const moves = solution.moves.filter(
      ({row, column, value}) => row !== move.row || column !== move.column || value !== move.value,
    );
    if (moves.length < solution.moves.length)
      this.remember(spelling(changed(board, move)), moves, solution.atLeast - 1);
  }

  /** Keeps the shorter win and the higher bound. */
  private remember(key: string, win: Change[], bound: number): void {
    const old = this.known.get(key);
    const moves = old && old.moves.length < win.length ? old.moves : win;
    const atLeast = Math.max(old?.atLeast ?? 0, bound);
    this.known.set(key, {moves, atLeast, proven: moves.length === atLeast});
    if (this.known.size > positionsRemembered) this.known.delete(this.known.keys().next().value as string);
  }

  private async searchNext(): Promise<void> {
    const board = this.wanted.find(each => !this.about(each)?.proven);
    if (!board || this.searching !== undefined) return;
    const key = spelling(board);
    const learn = (solution: Solution): void => {
      this.remember(key, solution.moves, solution.atLeast);
      // A proof is the search's last word, so the thread is worth keeping for the next.
      if (solution.proven) this.searching = undefined;
      this.onNews();
    };
    this.searching = key;
    if (await this.solver.ask(board, learn)) await this.searchNext();
  }
}
