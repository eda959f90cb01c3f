#!/usr/bin/env node
import {Command, CommanderError} from 'commander';
import {add2048Commands} from './commands/2048/arguments.ts';
import {addCandyCommands} from './commands/candy/arguments.ts';
import {addZeroCommands} from './commands/zero/arguments.ts';
import {Problem, UsageProblem} from './core/problem.ts';
import {printable} from './core/words.ts';

const program = new Command('parlour').enablePositionalOptions().exitOverride();
addZeroCommands(program);
addCandyCommands(program);
add2048Commands(program);
process.stdout.on('error', () => process.exit(0));
program.parseAsync().catch(error => {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  if (!(error instanceof Problem)) throw error;
  process.stderr.write(`parlour: ${printable(error.message)}\n`);
  process.exit(error instanceof UsageProblem ? 2 : 1);
});
