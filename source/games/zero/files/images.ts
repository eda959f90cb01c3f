import {readFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {listed} from '../../../engine/words.ts';
import type {Picture} from '../../../graphics/picture.ts';
import {writeAtomically} from '../../../io/atomic-write.ts';
import {makeJpeg, makePng, parseJpeg} from '../../../io/image-codecs.ts';
import {type Board, diagonal} from '../rules/board.ts';
import {type Palette, pictureOf} from '../rules/palette.ts';

const squareSide = 100;

export type ImageOrder = {
  readonly board: Board;
  readonly palette: Palette;
  readonly name: string;
  readonly gameNumber: number;
  readonly folder: string;
  readonly png: boolean;
};

export type SavedImages = {
  readonly folder: string;
  /** The two JPG files first. */
  readonly names: readonly string[];
  readonly replaced: readonly string[];
};

/** Throws a Problem if the folder cannot be written. */
export function saveImages({board, palette, name, gameNumber, folder, png}: ImageOrder): SavedImages {
  const pictures = Object.entries({boardimage: board, diagimage: diagonal(board).map(value => [value])}).map(
    ([prefix, rows]) => ({stem: `${prefix}${name}-${gameNumber}`, picture: pictureOf(rows, palette, squareSide)}),
  );
  const files = [
    ...pictures.map(({stem, picture}) => ({name: `${stem}.jpg`, bytes: makeJpeg(picture)})),
    ...(png ? pictures.map(({stem, picture}) => ({name: `${stem}.png`, bytes: makePng(picture)})) : []),
  ];
  const replaced: string[] = [];
  for (const file of files) if (writeAtomically(join(folder, file.name), file.bytes)) replaced.push(file.name);
  return {folder: resolve(folder), names: files.map(file => file.name), replaced};
}

/** The two JPG files as they are on disk, at a pixel a square. */
export function readPreviews({folder, names}: SavedImages): Picture[] {
  return names.slice(0, 2).map(name => {
    const picture = parseJpeg(readFileSync(join(folder, name)));
    return picture.resized(picture.width / squareSide, picture.height / squareSide);
  });
}

export const describeImages = ({folder, names, replaced}: SavedImages): string[] => [
  `Saved ${listed(names, 'and')} in ${folder}`,
  ...(replaced.length > 0 ? [`Replaced the earlier ${listed(replaced, 'and')}.`] : []),
];
