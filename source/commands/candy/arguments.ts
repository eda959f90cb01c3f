import type {Command} from 'commander';

export function addCandyCommands(program: Command): void {
  program.command('candy');
}
