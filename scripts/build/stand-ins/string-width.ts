import type {Options} from 'string-width';
import {isNarrow, joinedCells} from '../../../source/terminal/text-width.ts';
import {segmenter} from './segmenter.ts';

declare const require: (name: 'string-width') => {default(text: string, options?: Options): number};

/** The real package is slow to load and to run, so it is loaded only for text that is not plainly one cell a character. */
export default function stringWidth(text: string, options?: Options): number {
  const visible = text.replace(/\x1b\[[\d;]*m/g, '');
  if (!options && isNarrow(visible)) return visible.length;
  const measure = require('string-width').default;
  if (joinedCells(visible) === 0) return measure(text, options);
  const characters = [...segmenter.segment(visible)];
  return characters.reduce((width, {segment}) => width + Math.max(measure(segment), joinedCells(segment)), 0);
}
