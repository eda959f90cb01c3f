import type {Environment} from '../../terminal/detect.ts';

const localeVariables = ['LANG', 'LC_ALL', 'LC_CTYPE'];
const colourVariables = [
  'TERM',
  'TERM_PROGRAM',
  'LC_TERMINAL',
  'COLORTERM',
  'COLORFGBG',
  'NO_COLOR',
  'FORCE_COLOR',
  'PARLOUR_COLOR',
];

/** A visitor's environment chooses colours and characters, and nothing else. */
export const isAllowedVariable = (name: string, value: string): boolean =>
  [...localeVariables, ...colourVariables].includes(name) && /^[ -~]{0,64}$/.test(value);

/** Nothing comes from the server's own environment. Many clients send no locale, and nearly all of those use UTF-8. */
export function visitorEnvironment(sent: Environment): Environment {
  const assumesUnicode = !localeVariables.some(name => sent[name]) && !/^(vt\d|dumb)/.test(sent.TERM ?? '');
  return {...sent, ...(assumesUnicode && {LANG: 'C.UTF-8'}), SSH_CONNECTION: 'parlour'};
}
