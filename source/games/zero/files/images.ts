import {join, resolve} from 'node:path';
import {Problem} from '../../../engine/problem.ts';
import {listed} from '../../../engine/words.ts';
import type {Picture} from '../../../graphics/picture.ts';
import type {VisitorImages} from '../../../host/host.ts';
import {writeAtomically} from '../../../io/atomic-write.ts';
import {WorkerClient} from '../../../io/worker.ts';
import {type Board, diagonal} from '../rules/board.ts';
import {type Palette, pictureOf} from '../rules/palette.ts';

export type ImageOrder = {
  readonly board: Board;
  readonly palette: Palette;
  readonly name: string;
  readonly gameNumber: number;
  readonly folder: string;
  readonly png: boolean;
  /** A visitor's images go here, and not to the folder. */
  readonly visitorImages?: VisitorImages;
};

export type SavedImages = {
  readonly folder: string;
  /** The two JPG files first. */
  readonly names: readonly string[];
  readonly replaced: readonly string[];
  /** For a visitor, the command that fetches the first file. They are shown it in place of the folder. */
  readonly fetchCommand?: string;
};

export type EncodeRequest = {readonly rows: Board; readonly palette: Palette; readonly format: 'jpg' | 'png'};

const encoder = new WorkerClient<EncodeRequest, Uint8Array>('zero-images');

/** The values in each image, by the start of its file's name. */
const imageRows = (board: Board): Record<string, Board> => ({
  boardimage: board,
  diagimage: diagonal(board).map(value => [value]),
});

/** The board's image and its diagonal's, with squares of the given side. */
export const imagePictures = (board: Board, palette: Palette, side: number): Picture[] =>
  Object.values(imageRows(board)).map(rows => pictureOf(rows, palette, side));

export async function encodeImage(request: EncodeRequest): Promise<Uint8Array> {
  const bytes = await encoder.ask(request);
  if (!bytes) throw new Problem('Making the image was stopped.');
  return bytes;
}

/** Encodes in a worker, and reports after each file is written. Rejects with a Problem if one cannot be. */
export async function saveImages(order: ImageOrder, onSaved?: (soFar: SavedImages) => void): Promise<SavedImages> {
  const {board, palette, name, gameNumber, folder, png, visitorImages} = order;
  let saved: SavedImages = {folder: resolve(folder), names: [], replaced: []};
  for (const format of png ? (['jpg', 'png'] as const) : (['jpg'] as const)) {
    for (const [prefix, rows] of Object.entries(imageRows(board))) {
      const fileName = `${prefix}${name}-${gameNumber}.${format}`;
      const bytes = await encodeImage({rows, palette, format});
      const existed = visitorImages
        ? visitorImages.save(fileName, bytes)
        : writeAtomically(join(folder, fileName), bytes);
      const names = [...saved.names, fileName];
      const replaced = [...saved.replaced, ...(existed ? [fileName] : [])];
      saved = {...saved, names, replaced, fetchCommand: visitorImages?.fetchCommand(names[0])};
      onSaved?.(saved);
    }
  }
  return saved;
}

export const describeImages = ({folder, names, replaced, fetchCommand}: SavedImages): string[] => [
  `Saved ${listed(names, 'and')}${fetchCommand ? `. To fetch one: ${fetchCommand}` : ` in ${folder}`}`,
  ...(replaced.length > 0 ? [`Replaced the earlier ${listed(replaced, 'and')}.`] : []),
];
