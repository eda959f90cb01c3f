import {printable} from '../engine/words.ts';
import {styledLines} from '../graphics/ansi.ts';
import type {Grid} from '../graphics/grid.ts';
import {makeTheme, type Theme} from '../graphics/theme.ts';
import {openStore} from '../storage/store.ts';
import {displayable} from '../terminal/displayable.ts';
import {chooseLook} from './look.ts';

/** Names from outside are safe to include. */
export const asText = (lines: readonly string[]): string => lines.map(line => `${printable(line)}\n`).join('');

export function print(...lines: string[]): void {
  process.stdout.write(asText(lines));
}

export function printJson(value: object): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\x7f-\x9f]/g, escaped)}\n`);
}

/** An error or a warning, on standard error. */
export function complain(message: string): void {
  process.stderr.write(`parlour: ${printable(message)}\n`);
}

/** The theme for drawing on standard output: no colour unless it is a terminal. */
export function outputTheme(): Theme {
  const look = chooseLook(process.env, openStore(complain).settings);
  return makeTheme(process.stdout.isTTY ? look : {...look, depth: 'none'});
}

/** Prints a drawing; with no colour in the theme, there are no escape codes at all. */
export function printGrid(grid: Grid, theme: Theme): void {
  const shown = displayable(grid, theme);
  process.stdout.write(`${(theme.depth === 'none' ? shown.lines() : styledLines(shown)).join('\n')}\n`);
}

/** Shows how a long job is going, on one line of standard error, when that is a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(`\r${text}\x1b[K`);
}
