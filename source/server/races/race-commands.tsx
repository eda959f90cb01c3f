import {type Command, InvalidArgumentError, Option} from 'commander';
import type {AppExtras} from '../../app/extras.ts';
import {launch} from '../../app/launch.ts';
import {withDialog} from '../../app/plain.ts';
import {listed} from '../../engine/words.ts';
import type {Host} from '../../host/host.ts';
import {jsonOption, seedOption} from '../../host/options.ts';
import type {RaceOption, RaceOptions} from '../../host/race-mode.ts';
import type {ServerState} from '../state.ts';
import {describeEntry} from '../tables/daily-table.ts';
import {DailyTableScreen} from '../tables/daily-table-screen.tsx';
import type {Identity} from '../visitors/visitors.ts';
import {runPlainRace} from './plain-race.ts';
import type {Race} from './race.ts';
import {RaceList} from './race-list.tsx';
import {RaceScreen} from './race-screen.tsx';
import {planRace, type RaceableGame} from './races.ts';

export type Together = {
  readonly server: ServerState;
  readonly host: Host;
  readonly visitor: Identity;
  readonly raceables: readonly RaceableGame[];
};

/** What visitors have beside the local app. `race` is opened over the menu; so is a race that waits for them. */
export function visitorExtras({server: {races, dailyTable}, visitor, raceables}: Together, race?: Race): AppExtras {
  return {
    menuItems: [
      {
        label: 'Races',
        note: 'Race two to four visitors at any of the games.',
        screen: games => <RaceList races={races} raceables={raceables} visitor={visitor} games={games} />,
      },
      {
        label: "Today's table",
        note: "How the visitors did at today's daily.",
        screen: () => <DailyTableScreen table={dailyTable} visitor={visitor} />,
      },
    ],
    firstScreen(games) {
      const wanted = race ?? races.waitingFor(visitor);
      return wanted && <RaceScreen races={races} race={races.join(wanted, visitor)} visitor={visitor} games={games} />;
    },
  };
}

function flagFor({name, note, choices, default: fallback}: RaceOption): Option {
  if (typeof fallback === 'boolean') return new Option(`--${name}`, note).default(fallback);
  const allowed = listed(choices.map(String), 'or');
  return new Option(`--${name} <value>`, `${note} ${allowed}`).default(fallback).argParser(text => {
    const choice = choices.find(each => String(each) === text.toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`It must be ${allowed}.`);
    return choice;
  });
}

const plainOption = (): Option => new Option('--plain', 'a line-by-line dialog, for screen readers and pipes');

/** Adds `race` and `table`. */
export function addTogetherCommands(program: Command, together: Together): void {
  const {host, visitor, raceables} = together;
  const {races, dailyTable, games} = together.server;
  const enter = (race: Race, {plain}: {plain?: unknown}): Promise<void> =>
    plain || !host.openTerminal
      ? withDialog(host, false, dialog => runPlainRace(host, dialog, races, races.join(race, visitor), visitor))
      : launch(host, games, {extras: visitorExtras(together, race)});

  const command = program
    .command('race')
    .description('open a race at a game, or join one by its code')
    .argument(
      '<code>',
      `a race's code, or ${listed(
        raceables.map(({game}) => game.id),
        'or',
      )} to open one`,
    )
    .addOption(plainOption())
    .action((code: string, options) => enter(races.find(code), options));
  for (const raceable of raceables) {
    const {game, mode} = raceable;
    const open = command.command(game.id).description(`open a race at ${game.title}`);
    if (mode.argument) open.argument(`[${mode.argument.name}]`, mode.argument.note);
    for (const option of [...mode.options.map(flagFor), seedOption(), plainOption()]) open.addOption(option);
    open.action(async () => {
      const options = open.opts<RaceOptions>();
      await enter(races.open(await planRace(host, raceable, options, open.args[0]), visitor), {plain: options.plain});
    });
  }

  program
    .command('table')
    .description("rank the visitors' first attempts at today's daily")
    .addOption(jsonOption())
    .action(({json}) => {
      const rankings = dailyTable.rankings();
      if (rankings.length === 0) host.output.printError("No one has finished today's daily yet.");
      for (const {puzzle, entries} of rankings) {
        if (!json) host.output.print(puzzle);
        entries.forEach((entry, index) => {
          const {name, won, assisted} = entry;
          if (json) host.output.printJson({puzzle, place: index + 1, name, won, assisted, result: entry.text});
          else host.output.print(`${String(index + 1).padStart(3)}. ${name}: ${describeEntry(entry)}`);
        });
      }
    });
}
