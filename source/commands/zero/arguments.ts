import type {Command} from 'commander';

export function addZeroCommands(program: Command): void {
  program.command('zero');
}
