import {type Command, Option} from 'commander';
import {grouped} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {examples, gamesOption, jsonOption, seedOption, wholeNumber} from '../../../host/options.ts';
import {defaultMovesOnLargeBoards, type RuleSet, ruleSets, sizes} from '../rules/board.ts';

export type BoardOptions = {readonly rules: RuleSet; readonly size: number};

export type AnalyseOptions = BoardOptions & {readonly depth?: number; readonly json?: boolean};

export type AutoOptions = AnalyseOptions & {readonly games: number; readonly moves?: number; readonly seed?: number};

const deepestSearch = 6;

const withBoardOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--rules <name>', 'single-merge joins only the first pair in a line')
        .choices(ruleSets)
        .default('standard'),
    )
    .addOption(
      new Option('--size <n>', `cells along a side, from ${sizes.least} to ${sizes.most}`)
        .argParser(wholeNumber(sizes.least, sizes.most))
        .default(sizes.default),
    );

const depthOption = (): Option =>
  new Option(
    '--depth <n>',
    `moves to look ahead, from 1 to ${deepestSearch} (default: chosen for each position)`,
  ).argParser(wholeNumber(1, deepestSearch));

function addAnalyse(game: Command, host: Host): void {
  withBoardOptions(game.command('analyse').alias('analyze'))
    .description('show the four moves and the best, for each position')
    .argument('[file]', 'a position a line: 16 tile values, row by row, 0 for empty; - is standard input', '-')
    .addOption(depthOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'echo 2 2 4 0 0 0 0 0 0 8 0 0 0 0 0 2 | parlour 2048 analyse',
        'parlour 2048 analyse positions.txt --depth 3 --json',
      ),
    )
    .action(async (file: string, options: AnalyseOptions) => {
      const {analyse} = await import('./analyse.ts');
      await analyse(host, file, options);
    });
}

function addAuto(game: Command, host: Host): void {
  withBoardOptions(game.command('auto'))
    .description('have the computer play, with no screen')
    .addOption(gamesOption(1))
    .addOption(depthOption())
    .option(
      '--moves <n>',
      `stop a game after this many moves (default: ${grouped(defaultMovesOnLargeBoards)} on boards above 4x4)`,
      wholeNumber(1, 1_000_000_000),
    )
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples('parlour 2048 auto --games 100 --depth 2', 'parlour 2048 auto --rules single-merge --seed 7 --json'),
    )
    .action(async (options: AutoOptions) => {
      const {auto} = await import('./auto.ts');
      await auto(host, options);
    });
}

export function addCommands(game: Command, host: Host): void {
  withBoardOptions(game)
    .addOption(seedOption())
    .addHelpText(
      'after',
      examples('parlour 2048', 'parlour 2048 --size 5 --rules single-merge', 'parlour 2048 --resume'),
    );
  addAnalyse(game, host);
  addAuto(game, host);
}
