import type {Options} from 'string-width';
import {isNarrow} from '../../../source/terminal/text-width.ts';

declare const require: (name: 'string-width') => {default(text: string, options?: Options): number};

/** The real package is slow to load and to run, so it is loaded only for text that is not plainly one cell a character. */
export default function stringWidth(text: string, options?: Options): number {
  const visible = text.replace(/\x1b\[[\d;]*m/g, '');
  return !options && isNarrow(visible) ? visible.length : require('string-width').default(text, options);
}
