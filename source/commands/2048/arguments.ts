import type {Command} from 'commander';

export function add2048Commands(program: Command): void {
  program.command('2048');
}
