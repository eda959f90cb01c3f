import type {Host} from '../../../host/host.ts';
import {outputTheme} from '../../../host/look.ts';
import {loadPalette} from '../files/find-files.ts';
import {describeImages, readPreviews, saveImages} from '../files/images.ts';
import {findPuzzle} from '../files/puzzles.ts';
import {drawPreviews} from '../previews.ts';
import type {ZeroOptions} from '../run.ts';

export async function images(
  host: Host,
  wanted: string,
  options: ZeroOptions & {readonly game: number},
): Promise<void> {
  const {board, name} = await findPuzzle(host, wanted, options.boards);
  const place = {folder: options.out ?? '.', png: options.png ?? false};
  const saved = saveImages({board, name, palette: loadPalette(options.colors), gameNumber: options.game, ...place});
  if (host.output.stream.isTTY) {
    const theme = outputTheme(host);
    const room = {width: Math.min(48, host.output.stream.columns || 48), height: 18};
    host.output.printGrid(drawPreviews(readPreviews(saved), room, theme), theme);
  }
  host.output.print(...describeImages(saved));
}
