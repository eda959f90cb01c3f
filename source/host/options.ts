import {type Command, InvalidArgumentError, Option} from 'commander';
import {grouped} from '../engine/words.ts';

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = /^\+?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${grouped(least)} to ${grouped(most)}.`);
  };

export const seedOption = (): Option =>
  new Option('--seed <n>', 'fix the chance, to get the same result again').argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );

export const jsonOption = (): Option => new Option('--json', 'print JSON, one object a line');

export const gamesOption = (usual: number): Option =>
  new Option('--games <n>', 'how many games to play').argParser(wholeNumber(1, 1_000_000_000)).default(usual);

export type PlayOptions = {readonly resume?: boolean; readonly plain?: boolean};

/** The flags that every play command takes. */
export const playable = (command: Command): Command =>
  command
    .option('--resume', 'go on with the latest unfinished game')
    .option('--plain', 'a line-by-line dialog, for screen readers and pipes');

export const examples = (...lines: string[]): string => `\nExamples:\n${lines.map(line => `  ${line}`).join('\n')}`;

/** A command's options, with those typed before its name: `candy --layout 2010 odds`. */
export function optionsOf<Options>(command: Command): Options {
  const options = {...command.opts()};
  for (const [name, value] of Object.entries(command.parent?.opts() ?? {})) {
    const typedOn = (owner?: Command | null): boolean => owner?.getOptionValueSource(name) === 'cli';
    if (typedOn(command.parent) && !typedOn(command)) options[name] = value;
  }
  return options as Options;
}
