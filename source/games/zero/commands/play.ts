import {Launch} from '../../../app/launch.ts';
import {UsageProblem} from '../../../engine/problem.ts';
import type {PlayOptions} from '../../../host/options.ts';
import {today} from '../../../io/calendar.ts';
import {numberedBoards} from '../files/find-files.ts';
import {dailyPuzzle, findPuzzle} from '../files/puzzles.ts';
import {zeroGame} from '../rules/game-rules.ts';
import {type ZeroOptions, ZeroRun, type ZeroSession} from '../run.ts';

type Options = PlayOptions & ZeroOptions & {readonly daily?: boolean};

async function newSession(run: ZeroRun, board: string | undefined, options: Options): Promise<ZeroSession | undefined> {
  if (options.daily) return run.begin(await run.setUp(await dailyPuzzle(today())));
  if (board !== undefined) return run.begin(await run.setUp(await findPuzzle(board, options.boards)));
  // A bad folder or colour table is refused now, not after the player has chosen a board.
  numberedBoards(options.boards);
  void run.palette;
  return undefined;
}

export async function play(board: string | undefined, options: Options): Promise<void> {
  if ([board !== undefined, options.daily, options.resume].filter(Boolean).length > 1) {
    throw new UsageProblem('Give one of a board, --daily and --resume, not several.');
  }
  const launch = new Launch(options);
  const run = new ZeroRun(launch.store, options);
  const session = (options.resume && launch.resume(zeroGame)) || (await newSession(run, board, options));
  await launch.start(
    async dialog => (await import('../plain.ts')).zeroDialog(dialog, run, session),
    async () => ({game: (await import('../screens/entry.ts')).zeroEntry(run), session}),
  );
}
