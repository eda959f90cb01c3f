import {outputTheme, print, printGrid} from '../../../host/output.ts';
import {loadPalette} from '../files/find-files.ts';
import {describeImages, readPreviews, saveImages} from '../files/images.ts';
import {findPuzzle} from '../files/puzzles.ts';
import {drawPreviews} from '../previews.ts';
import type {ZeroOptions} from '../run.ts';

export async function images(wanted: string, options: ZeroOptions & {readonly game: number}): Promise<void> {
  const {board, name} = await findPuzzle(wanted, options.boards);
  const place = {folder: options.out ?? '.', png: options.png ?? false};
  const saved = saveImages({board, name, palette: loadPalette(options.colors), gameNumber: options.game, ...place});
  if (process.stdout.isTTY) {
    const theme = outputTheme();
    const room = {width: Math.min(48, process.stdout.columns || 48), height: 18};
    printGrid(drawPreviews(readPreviews(saved), room, theme), theme);
  }
  print(...describeImages(saved));
}
