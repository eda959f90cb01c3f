import {Problem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import type {FoundPuzzle} from '../files/find-files.ts';
import {findPuzzle} from '../files/puzzles.ts';

/** Runs a job for each BOARD argument. A bad board is reported, and the others still go on. */
export async function forEachBoard(
  host: Host,
  names: readonly string[],
  job: (puzzle: FoundPuzzle, name: string) => Promise<void> | void,
): Promise<void> {
  let failure: Problem | undefined;
  for (const name of names) {
    try {
      await job(await findPuzzle(host, name), name);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (failure) host.output.printError(failure.message);
      failure = error;
    }
  }
  // The last failure is thrown, which both reports it and sets the exit status.
  if (failure) throw failure;
}
