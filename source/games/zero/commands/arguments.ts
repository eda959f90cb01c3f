import {type Command, Option} from 'commander';
import {UsageProblem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {examples, jsonOption, seedOption, wholeNumber} from '../../../host/options.ts';
import {difficulties} from '../rules/recipe.ts';

const aboutBoard = 'a number N (the file boardN.csv), a path, or a code';

const withBoards = (command: Command): Command => command.option('--boards <dir>', 'the folder of numbered boards');

const withImages = (command: Command): Command =>
  withBoards(command)
    .option('--colors <file>', 'the colour table (default: ./colorcoding.csv, or the one that ships)')
    .option('--out <dir>', 'where the images go (default: the current folder)')
    .option('--png', 'write exact PNG files as well as the JPGs');

export function addCommands(zero: Command, host: Host): void {
  withImages(zero)
    .argument('[board]', aboutBoard)
    .option('--challenge', 'allow only a little more than par')
    .addOption(seedOption())
    .option('--daily', "play today's board")
    .addHelpText('after', examples('parlour zero', 'parlour zero 4 --out pictures --png', 'parlour zero --daily'))
    .hook('preAction', (_, command) => {
      const {daily, resume} = zero.opts();
      if (command === zero && [zero.args.length > 0, daily, resume].filter(Boolean).length > 1) {
        throw new UsageProblem('Give one of a board, --daily and --resume, not several.');
      }
    });

  withBoards(zero.command('show'))
    .description('print a board with its sums')
    .argument('<board>', aboutBoard)
    .addOption(jsonOption())
    .addHelpText('after', examples('parlour zero show 4', 'parlour zero show my-board.csv --json'))
    .action(async (board, options) => (await import('./show.ts')).show(host, board, options));

  withImages(zero.command('images'))
    .description("write a board's two images")
    .argument('<board>', aboutBoard)
    .option('--game <n>', "the game's number, for the file names", wholeNumber(1, 1_000_000_000), 1)
    .addHelpText('after', examples('parlour zero images 9 --out pictures --png'))
    .action(async (board, options) => (await import('./images.ts')).images(host, board, options));

  withBoards(zero.command('solve'))
    .description('find par and a shortest win')
    .argument('<board...>', aboutBoard)
    .option('--time-limit <seconds>', 'stop each search after this long, and give its bounds', wholeNumber(0, 86_400))
    .addOption(jsonOption())
    .addHelpText('after', examples('parlour zero solve 4', 'parlour zero solve 7 8 9 --json'))
    .action(async (boards, options) => (await import('./solve.ts')).solve(host, boards, options));

  zero
    .command('generate')
    .description('print a new board that can be won; its code goes to standard error')
    .option('--size <n>', 'cells along a side, from 3 to 9', wholeNumber(3, 9), 5)
    .addOption(
      new Option('--difficulty <name>', 'a harder board has a higher par').choices(difficulties).default('normal'),
    )
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('parlour zero generate --size 7 --difficulty hard > my-board.csv'))
    .action(async options => (await import('./generate.ts')).generateBoard(host, options));
}
