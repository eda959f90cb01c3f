import {loadPalette} from '../../games/zero/files.ts';
import {describeImages, readPreviews, saveImages} from '../../games/zero/images.ts';
import {drawPreviews} from '../../games/zero/previews.ts';
import {findPuzzle} from '../../games/zero/puzzles.ts';
import type {ZeroOptions} from '../../games/zero/sitting.ts';
import {outputTheme, print, printGrid} from '../output.ts';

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
