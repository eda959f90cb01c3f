#!/usr/bin/env node
import {Command, CommanderError} from 'commander';
import {Problem, UsageProblem} from './engine/problem.ts';
import {printable} from './engine/words.ts';
import {add2048Commands} from './games/2048/commands/arguments.ts';
import {addCandyCommands} from './games/candy/commands/arguments.ts';
import {addZeroCommands} from './games/zero/commands/arguments.ts';
import {examples, jsonOption, optionsOf, playable} from './host/options.ts';
import {causeOf, errorCode} from './io/failure.ts';
import {surviveHangUp} from './terminal/job.ts';

/** Set by the build. */
declare const PARLOUR_VERSION: string;

function fail(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof Problem) {
    // The reader has had enough, as `head` does.
    if (errorCode(error.cause) === 'EPIPE') process.exit();
    process.stderr.write(`parlour: ${printable(error.message)}\n`);
    process.exit(error instanceof UsageProblem ? 2 : 1);
  } else throw error;
}

const program = playable(new Command('parlour'))
  .description('Three games for the terminal. With no command, opens the menu.')
  .version(PARLOUR_VERSION)
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError('Add --help to see what is allowed.')
  .configureOutput({outputError: (text, write) => write(text.split('\n').map(printable).join('\n'))})
  .addHelpText(
    'after',
    examples(
      'parlour',
      'parlour zero 4',
      'parlour candy simulate --games 1000',
      'parlour 2048 --resume',
      'parlour zero --help',
    ),
  );
addZeroCommands(program);
addCandyCommands(program);
add2048Commands(program);
program
  .command('stats')
  .description('print the records')
  .addOption(jsonOption())
  .action(async (_, command) => (await import('./app/stats.ts')).stats(optionsOf(command)));
program
  .helpCommand(true)
  .allowExcessArguments()
  .action(async (_, command: Command) => {
    const [word] = command.args;
    if (word !== undefined) program.error(`error: unknown command '${word}'`);
    await (await import('./app/menu.ts')).menu(optionsOf(command));
  });

process.stdout.on('error', cause => fail(new Problem(`Cannot write the output: ${causeOf(cause)}.`, {cause})));
process.stderr.on('error', () => {});
program.hook('preAction', () => {
  try {
    process.cwd();
  } catch {
    throw new Problem('The current folder no longer exists. Change to one that does.');
  }
});
surviveHangUp();
program.parseAsync().catch(fail);
