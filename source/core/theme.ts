import {ansi, black, type Colour, indexed, isLight, noColour, white} from './colour.ts';
import {atDepth, type Depth} from './depth.ts';
import {effect, type Style} from './grid.ts';

/** What the terminal can show, and how the player likes it. */
export type Look = {
  readonly depth: Depth;
  readonly unicode: boolean;
  readonly lightBackground: boolean;
  /** Letters wherever a colour carries meaning. */
  readonly marks: boolean;
  readonly animation: boolean;
};

export type Tone = 'plain' | 'strong' | 'muted' | 'accent' | 'good' | 'warning' | 'bad';

export type Theme = Look & {
  /** Whether pictures can be drawn two pixels a cell. */
  readonly halfBlocks: boolean;
  /** Styles for text on the terminal's own background. */
  readonly tones: Readonly<Record<Tone, Style>>;
  /** The colour as this terminal will show it. `among16` is a better choice than the nearest, where there is one. */
  fit(colour: Colour, among16?: Colour): Colour;
  /** Black or white text, whichever contrasts with a fitted colour. */
  textOn(background: Colour): Colour;
};

export function makeTheme(look: Look): Theme {
  const {depth, lightBackground} = look;
  const fit = (colour: Colour, among16: Colour = colour): Colour => atDepth(depth === '16' ? among16 : colour, depth);
  const tone = (onDark: Colour, onLight: Colour, dark16: Colour, light16: Colour): Style => ({
    colour: lightBackground ? fit(onLight, light16) : fit(onDark, dark16),
    effects: depth === 'none' ? effect.bold : effect.none,
  });
  // Entries 16 and 231 are black and white in every colour scheme; the first 16 are not.
  const [dark, light] = {
    true: [black, white],
    '256': [indexed(16), indexed(231)],
    '16': [ansi.black, ansi.brightWhite],
    none: [noColour, noColour],
  }[depth];
  return {
    ...look,
    marks: look.marks || depth === 'none',
    halfBlocks: look.unicode && depth !== 'none',
    fit,
    textOn: background => (background === noColour ? noColour : isLight(background) ? dark : light),
    tones: {
      plain: {},
      strong: {effects: effect.bold},
      muted:
        depth === '16' || depth === 'none'
          ? {effects: effect.dim}
          : {colour: fit(lightBackground ? 0x62666e : 0x949aa6)},
      accent: tone(0x5fc4ff, 0x005fb8, ansi.brightCyan, ansi.blue),
      good: tone(0x5fdc87, 0x0b7a35, ansi.brightGreen, ansi.green),
      warning: tone(0xffcf5f, 0x9a5b00, ansi.brightYellow, ansi.magenta),
      bad: tone(0xff7b7b, 0xc01c28, ansi.brightRed, ansi.red),
    },
  };
}
