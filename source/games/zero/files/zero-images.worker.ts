import {makeJpeg, makePng} from '../../../io/image-codecs.ts';
import {answerJob} from '../../../io/jobs.ts';
import {pictureOf} from '../rules/palette.ts';
import {type encoderJob, squareSide} from './images.ts';

answerJob<typeof encoderJob>(({rows, palette, format}) =>
  (format === 'jpg' ? makeJpeg : makePng)(pictureOf(rows, palette, squareSide)),
);
