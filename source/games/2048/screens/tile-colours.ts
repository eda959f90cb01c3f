import {ansi, type Colour} from '../../../graphics/colour.ts';
import type {Theme} from '../../../graphics/theme.ts';

/** From 2 to 131072: round the colour wheel to gold at 2048, then into deep shades. */
const tileColours: readonly (readonly [full: Colour, among16: Colour])[] = [
  [0xe4ebf2, ansi.white],
  [0xafd7ff, ansi.brightCyan],
  [0x5fc0f0, ansi.brightBlue],
  [0x2f7fe0, ansi.green],
  [0x6250d8, ansi.yellow],
  [0xa24fd6, ansi.red],
  [0xe85fb0, ansi.magenta],
  [0xee5a52, ansi.cyan],
  [0xf7883a, ansi.blue],
  [0xf5b52e, ansi.brightRed],
  [0xffe94d, ansi.brightYellow],
  [0xa4dc3c, ansi.brightMagenta],
  [0x36b85a, ansi.brightGreen],
  [0x12a39a, ansi.brightWhite],
  [0x1a4898, ansi.blue],
  [0x74207f, ansi.magenta],
  [0x96142c, ansi.red],
];

/** Larger boards can pass 131072, and start round again. */
export const tileColour = (value: number, theme: Theme): Colour =>
  theme.fit(...tileColours[(Math.log2(value) - 1) % tileColours.length]);

export function trayColours({depth, fit, lightBackground}: Theme): {tray: Colour | undefined; hollow: Colour} {
  const [tray, hollow] = lightBackground ? [0x8a8a8a, 0xb2b2b2] : [0x262626, 0x3a3a3a];
  return {tray: depth === '16' ? undefined : fit(tray), hollow: fit(hollow, ansi.grey)};
}
