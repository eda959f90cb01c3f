import type {Depth} from '../graphics/depth.ts';
import type {Look} from '../graphics/theme.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

// ssh passes TERM and LC_* on, but drops COLORTERM, so the name has to be enough.
const trueColourTerminals = /alacritty|foot|kitty|ghostty|wezterm|contour|iterm|mintty|^rio|-direct|truecolor|24bit/i;
const forcedDepths: Readonly<Record<string, Depth>> = {0: 'none', false: 'none', 2: '256', 3: 'true'};

export function detectDepth(env: Environment, platform: string = process.platform): Depth {
  const term = env.TERM ?? '';
  if (env.NO_COLOR) return 'none';
  const forced = forcedDepths[env.FORCE_COLOR ?? ''];
  if (forced) return forced;
  if (/^(dumb|vt\d+)|-(m|mono)$/.test(term)) return env.FORCE_COLOR ? '16' : 'none';
  // GNU screen inherits COLORTERM from the terminal around it, but garbles true colour.
  if (term.startsWith('screen') && !env.TMUX) return term.includes('256') ? '256' : '16';
  const names = [term, env.COLORTERM, env.TERM_PROGRAM, env.LC_TERMINAL];
  if (names.some(name => trueColourTerminals.test(name ?? '')) || platform === 'win32') return 'true';
  return term.includes('256') || env.TERM_PROGRAM === 'Apple_Terminal' ? '256' : '16';
}

export function detectUnicode(env: Environment, platform: string = process.platform): boolean {
  return platform === 'win32' || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || '');
}

/** The best guess from the environment; the terminal's own word on its background comes later, if at all. */
export function detectLook(env: Environment): Look {
  return {
    depth: detectDepth(env),
    unicode: detectUnicode(env),
    lightBackground: env.COLORFGBG ? /;(7|15)$/.test(env.COLORFGBG) : undefined,
    marks: false,
    animation: true,
  };
}

export const isRemote = (env: Environment): boolean => Boolean(env.SSH_CONNECTION || env.SSH_TTY || env.SSH_CLIENT);

export const canFillScreen = (): boolean => process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
