import {UsageProblem} from '../../core/problem.ts';
import {numberedBoards} from '../../games/zero/files.ts';
import {zeroKind} from '../../games/zero/kind.ts';
import {dailyPuzzle, findPuzzle} from '../../games/zero/puzzles.ts';
import {Sitting, type ZeroOptions, type ZeroSession} from '../../games/zero/sitting.ts';
import {today} from '../../io/calendar.ts';
import {Launch} from '../launch.ts';
import type {PlayOptions} from '../options.ts';

type Options = PlayOptions & ZeroOptions & {readonly daily?: boolean};

async function newSession(
  sitting: Sitting,
  board: string | undefined,
  options: Options,
): Promise<ZeroSession | undefined> {
  if (options.daily) return sitting.begin(await sitting.setUp(await dailyPuzzle(today())));
  if (board !== undefined) return sitting.begin(await sitting.setUp(await findPuzzle(board, options.boards)));
  // A bad folder or colour table is refused now, not after the player has chosen a board.
  numberedBoards(options.boards);
  void sitting.palette;
  return undefined;
}

export async function play(board: string | undefined, options: Options): Promise<void> {
  if ([board !== undefined, options.daily, options.resume].filter(Boolean).length > 1) {
    throw new UsageProblem('Give one of a board, --daily and --resume, not several.');
  }
  const launch = new Launch(options);
  const sitting = new Sitting(launch.store, options);
  const session = (options.resume && launch.resume(zeroKind)) || (await newSession(sitting, board, options));
  await launch.start(
    async dialog => (await import('../../games/zero/dialog.ts')).zeroDialog(dialog, sitting, session),
    async () => ({game: (await import('../../games/zero/view/entry.ts')).zeroEntry(sitting), session}),
  );
}
