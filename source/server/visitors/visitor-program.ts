import type {Command, Option} from 'commander';
import {createProgram} from '../../app/program.ts';
import {Problem, UsageProblem} from '../../engine/problem.ts';
import {grouped} from '../../engine/words.ts';
import type {VisitorCommands} from '../../host/game-definition.ts';
import {jsonOption} from '../../host/options.ts';
import {addTogetherCommands, visitorExtras} from '../races/race-commands.tsx';
import {raceableGames} from '../races/races.ts';
import type {ServerState} from '../state.ts';
import type {VisitorHost} from './visitor-host.ts';
import type {Identity} from './visitors.ts';

const playOptions = ['--resume', '--plain', '--echo'];

/** All that a visitor may type. A command or an option that is not listed here or by its game is refused. */
function allowedCommands({games}: ServerState): VisitorCommands {
  const gameCommands = games.map(({id, hosting}) => {
    const {options = [], commands} = hosting?.forVisitors ?? {};
    return [id, {options: [...playOptions, ...options], commands}];
  });
  return {
    options: playOptions,
    commands: {
      ...Object.fromEntries(gameCommands),
      stats: {options: ['--json']},
      history: {options: ['--game', '--limit', '--json']},
      review: {options: ['--plain', '--json']},
    },
  };
}

/** Leaves a command with only the allowed options and subcommands. The operator's `flags` stand in for the rest. */
function restrict(command: Command, allowed: VisitorCommands, server: ServerState, flags?: object): void {
  const options = command.options as Option[];
  for (const option of options.splice(0)) {
    const value = (flags as Record<string, unknown> | undefined)?.[option.attributeName()];
    if (allowed.options?.includes(option.long ?? '')) options.push(option);
    else if (value !== undefined) command.setOptionValueWithSource(option.attributeName(), value, 'default');
  }
  // The examples in the help are a local player's.
  (command as Command & NodeJS.EventEmitter).removeAllListeners('afterHelp');

  const commands = command.commands as Command[];
  for (const subcommand of commands.splice(0)) {
    const name = subcommand.name();
    const own = allowed.commands?.[name];
    if (own) {
      commands.push(subcommand);
      restrict(subcommand, own, server, flags ?? server.flags.get(name));
    } else addRefusal(command, name, subcommand.aliases());
  }
}

function addRefusal(parent: Command, name: string, aliases: readonly string[]): void {
  const refusal = parent.command(name, {hidden: true}).aliases(aliases).helpOption(false);
  refusal.allowUnknownOption().allowExcessArguments();
  refusal.action(() => {
    throw new Problem(`Visitors can only play here. To use "${name}", install Parlour on your own machine.`);
  });
}

function addImageCommands(program: Command, {visitor: {images}, output}: VisitorHost): void {
  program
    .command('images')
    .description('list your images, the newest first')
    .addOption(jsonOption())
    .action(({json}) => {
      const list = images?.list() ?? [];
      if (json) for (const image of list) output.printJson(image);
      else output.print(...list.map(image => image.name));
      if (list.length === 0) output.printError('You have no images.');
    });
  program
    .command('image')
    .description('write one of your images to standard output')
    .argument('<name>', 'a name that "images" lists')
    .option('--delete', 'delete the image instead')
    .action((name: string, options) => {
      if (!images) throw new Problem('A guest has no images. Connect with an ssh key to keep them.');
      if (options.delete) return images.remove(name);
      const bytes = images.read(name);
      if (output.stream.isTTY) throw new Problem(`An image would garble a terminal. Run: ${images.fetchCommand(name)}`);
      output.stream.write(bytes);
    });
}

/** The command line for one visit. */
export async function createVisitorProgram(
  server: ServerState,
  host: VisitorHost,
  identity: Identity,
): Promise<Command> {
  const together = {server, host, visitor: identity, raceables: await raceableGames(server.games)};
  const program = createProgram(host, server.games, visitorExtras(together));
  restrict(program, allowedCommands(server), server);
  addImageCommands(program, host);
  addTogetherCommands(program, together);
  // Set last, so that no subcommand inherits it. It lets the menu's action report an unknown command.
  return program.allowExcessArguments();
}

/** Splits a command at spaces, except within quotes. No shell ever sees it. */
export function splitCommand(command: string, longest: number): string[] {
  if (command.length > longest) throw new UsageProblem(`A command may have ${grouped(longest)} characters at most.`);
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map(word => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2')).slice(words[0] === 'parlour' ? 1 : 0);
}
