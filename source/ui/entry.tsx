import {Box, Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {isCharacter} from '../engine/input.ts';
import {printable} from '../engine/words.ts';
import {Line} from './line.tsx';

export type EntryRequest = {
  readonly label: string;
  /** What Enter does, for the footer. */
  readonly verb: string;
  /** Where it is given, other characters stay the screen's keys, and so do the arrows. */
  readonly alphabet?: RegExp;
  readonly longest: number;
  /** Returns why the text will not do, to ask again. */
  onSubmit(text: string): string | undefined;
};

const editingKeys: Readonly<Record<string, string>> = {backspace: '\x7f', left: '\x1b[D', right: '\x1b[C'};

let entriesMade = 0;

/** Something being typed. ink-text-input edits it; this decides which keys reach it. */
export class Entry {
  /** A new one mounts a new input, with its cursor at the start. */
  readonly id = entriesMade++;
  text = '';
  /** Followed here because the input lets its own cursor run past either end. */
  private caret = 0;

  constructor(readonly request: EntryRequest) {}

  takes(key: string): boolean {
    const {alphabet} = this.request;
    if (!alphabet) return isCharacter(key) || key in editingKeys;
    return key === 'backspace' || (isCharacter(key) && alphabet.test(key));
  }

  /** The bytes that make the input follow this key; none, if the key can change nothing. */
  bytesForKey(key: string): string {
    if (!(key in editingKeys)) return this.bytesForText(key);
    const caret = this.caret + (key === 'right' ? 1 : -1);
    if (caret < 0 || caret > this.text.length) return '';
    this.caret = caret;
    return editingKeys[key];
  }

  bytesForText(text: string): string {
    const fitting = printable(text).slice(0, this.request.longest - this.text.length);
    this.caret += fitting.length;
    return fitting;
  }
}

export function EntryLine({entry}: {readonly entry: Entry}): ReactNode {
  const onChange = (text: string): void => {
    entry.text = text;
  };
  return (
    <Box flexShrink={1}>
      <Box flexShrink={0}>
        <Line bold>{entry.request.label} </Line>
      </Box>
      <Text wrap="truncate-start">
        <TextInput key={entry.id} value={entry.text} onChange={onChange} />
      </Text>
    </Box>
  );
}
