import {Problem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {outputTheme} from '../../../host/look.ts';
import {loadPalette} from '../files/find-files.ts';
import {imageFolder} from '../files/image-folder.ts';
import {describeImages, imagePictures, saveImages} from '../files/images.ts';
import {drawPreviews} from '../previews.ts';
import type {ZeroOptions} from '../run.ts';
import {forEachBoard} from './each-board.ts';

export async function images(
  host: Host,
  names: readonly string[],
  options: ZeroOptions & {readonly game: number},
): Promise<void> {
  const palette = loadPalette(options.colors);
  const place = {folder: imageFolder(host.store, options.out), png: options.png ?? false};
  const boardsByName = new Map<string, string>();
  await forEachBoard(host, names, options.boards, async ({board, name}, wanted) => {
    // Some file systems ignore letter case.
    const earlier = boardsByName.get(name.toLowerCase());
    if (earlier === wanted) return;
    if (earlier) throw new Problem(`The images of ${wanted} would replace those of ${earlier}. Give it another --out.`);
    boardsByName.set(name.toLowerCase(), wanted);
    const saved = await saveImages({board, name, palette, gameNumber: options.game, ...place});
    if (host.output.stream.isTTY) {
      const theme = outputTheme(host);
      const room = {width: Math.min(48, host.output.stream.columns || 48), height: 18};
      host.output.printGrid(drawPreviews(imagePictures(board, palette, 1), room, theme), theme);
    }
    host.output.print(...describeImages(saved));
  });
}
