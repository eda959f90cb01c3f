import {Problem} from '../../../engine/problem.ts';
import {quoted} from '../../../engine/words.ts';

/** Whether more text could still make this valid JSON. */
function mayGoOn(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const {message} = error as SyntaxError;
    return message.includes('end of JSON') || Number(/at position (\d+)/.exec(message)?.[1]) >= text.length;
  }
}

/** Node gives no position for the commonest mistakes, so search for the first character that spoils the text. */
function faultPosition(text: string): number {
  let [sound, spoilt] = [0, text.length];
  while (spoilt - sound > 1) {
    const middle = (sound + spoilt) >> 1;
    if (mayGoOn(text.slice(0, middle))) sound = middle;
    else spoilt = middle;
  }
  return sound;
}

function describeFault(text: string): string {
  if (mayGoOn(text)) return `line ${text.trimEnd().split('\n').length}: the JSON ends before its brackets are closed.`;
  const position = faultPosition(text);
  const before = text.slice(0, position);
  const lines = before.split('\n');
  const rest = text.slice(position, position + 40).split('\n')[0];
  const cause =
    before.trimEnd().endsWith(',') && /^[\]}]/.test(rest)
      ? `remove the comma before ${quoted(rest[0])}`
      : `${rest ? quoted(rest) : 'the end of the line'} is not expected here; check the commas and straight double quotes`;
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}: not valid JSON: ${cause}.`;
}

/** Like `JSON.parse`, but a mistake is a `Problem` that gives its line. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Problem('the file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(describeFault(text));
  }
}
