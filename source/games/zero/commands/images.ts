import {Problem, UsageProblem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {outputTheme} from '../../../host/look.ts';
import {registerInput} from '../../../io/input-files.ts';
import {isStandardOutput, openOutput} from '../../../io/output-file.ts';
import {drawPreviews} from '../art/previews.ts';
import {loadPalette} from '../files/find-files.ts';
import {describeImages, encoderJob, imagePictures, saveBoardImages} from '../files/images.ts';
import type {ZeroOptions} from '../files/options.ts';
import {findPuzzle} from '../files/puzzles.ts';
import {forEachBoard} from './each-board.ts';

/** Standard output can hold one picture, so it gets the board's and not the diagonal's. */
async function streamImage(host: Host, names: readonly string[], {boards, colors, png}: ZeroOptions): Promise<void> {
  if (names.length > 1) throw new UsageProblem('With --out -, give one board.');
  const file = openOutput('-', host.output.stream, 'binary');
  const {board} = await findPuzzle(host, names[0], boards);
  file.write(await encoderJob.run({rows: board, palette: loadPalette(colors), format: png ? 'png' : 'jpg'}));
}

export async function images(
  host: Host,
  names: readonly string[],
  options: ZeroOptions & {readonly game: number},
): Promise<void> {
  if (isStandardOutput(options.out)) return streamImage(host, names, options);
  // A later board has not been read when an earlier one's images are written.
  for (const name of names) registerInput(name);
  const palette = loadPalette(options.colors);
  const boardsByName = new Map<string, {wanted: string; cells: string}>();
  await forEachBoard(host, names, options.boards, async ({board, name}, wanted) => {
    // Some file systems ignore letter case.
    const earlier = boardsByName.get(name.toLowerCase());
    if (earlier?.cells === String(board)) return;
    if (earlier)
      throw new Problem(`The images of ${wanted} would replace those of ${earlier.wanted}. Give it another --out.`);
    boardsByName.set(name.toLowerCase(), {wanted, cells: String(board)});
    const saved = await saveBoardImages(host, {board, name, palette, gameNumber: options.game});
    if (host.output.stream.isTTY) {
      const theme = outputTheme(host);
      const room = {width: Math.min(48, host.output.stream.columns || 48), height: 18};
      host.output.printGrid(drawPreviews(imagePictures(board, palette, 1), room, theme), theme);
    }
    if (saved) host.output.print(...describeImages(saved));
  });
}
