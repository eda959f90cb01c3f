import {makeJpeg, makePng} from '../../../io/image-codecs.ts';
import {serve} from '../../../io/worker.ts';
import {pictureOf} from '../rules/palette.ts';
import type {EncodeRequest} from './images.ts';

const squareSide = 100;

serve<EncodeRequest, Uint8Array>(({rows, palette, format}) =>
  (format === 'jpg' ? makeJpeg : makePng)(pictureOf(rows, palette, squareSide)),
);
