import {type Command, InvalidArgumentError, Option} from 'commander';
import type {AppExtras} from '../../app/extras.ts';
import {launch} from '../../app/launch.ts';
import {withDialog} from '../../app/plain.ts';
import {asciiDigits, listed} from '../../engine/words.ts';
import type {AnyGame} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {seedOption, wholeNumber} from '../../host/options.ts';
import type {RaceOption, RaceOptions} from '../../host/race-mode.ts';
import type {RaceableGame} from '../raceable-games.ts';
import {addTableCommand} from '../report-commands.ts';
import type {DailyTable} from '../tables/daily-table.ts';
import {DailyTableScreen} from '../tables/daily-table-screen.tsx';
import {printTable} from '../tables/rankings.ts';
import type {Identity} from '../visitors/visitors.ts';
import type {Viewer} from './audience.ts';
import {runPlainRace} from './plain-race.ts';
import type {Entry} from './race.ts';
import {RaceList} from './race-list.tsx';
import {RaceScreen} from './race-screen.tsx';
import {planRace, type Races, raceLimits} from './races.ts';
import {fewestPlayers} from './round.ts';

/** What races and tables need of one visit. */
export type RaceServices = {
  readonly server: {readonly races: Races; readonly dailyTable: DailyTable; readonly games: readonly AnyGame[]};
  readonly host: Host;
  readonly visitor: Identity;
  readonly raceables: readonly RaceableGame[];
};

/** What visitors have beside the local app. The viewer's race is opened over the menu; so is one that waits for them. */
export function visitorExtras({server, host, visitor, raceables}: RaceServices, viewer?: Viewer): AppExtras {
  const {races, dailyTable} = server;
  return {
    menuItems: [
      {
        label: 'Races',
        note: 'Race a friend, or a whole class.',
        screen: games => <RaceList races={races} raceables={raceables} visitor={visitor} games={games} />,
      },
      {
        label: "Today's table",
        note: 'How the visitors did at the daily games.',
        screen: () => <DailyTableScreen table={dailyTable} raceables={raceables} visitor={visitor} />,
      },
    ],
    firstScreen(games) {
      const wanted = viewer ?? races.rejoin({visitor, store: host.store});
      return wanted && <RaceScreen viewer={wanted} games={games} />;
    },
  };
}

function flagFor({name, note, choices, default: fallback}: RaceOption): Option {
  if (typeof fallback === 'boolean') return new Option(`--${name}`, note).default(fallback);
  const allowed = listed(choices.map(String), 'or');
  return new Option(`--${name} <value>`, `${note} ${allowed}`).default(fallback).argParser(text => {
    const choice = choices.find(each => String(each) === asciiDigits(text).toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`It must be ${allowed}.`);
    return choice;
  });
}

const withEntryOptions = (command: Command): Command =>
  command
    .option('--watch', 'take no seat, as for a projector')
    .option('--plain', 'a line-by-line dialog, for screen readers and pipes');

/** Adds `race` and `table`. */
export function addRaceCommands(program: Command, services: RaceServices): void {
  const {server, host, visitor, raceables} = services;
  const {races} = server;
  const enter = (command: Command, viewerFor: (entry: Entry) => Viewer): Promise<void> => {
    const {plain, watch} = command.optsWithGlobals();
    const viewer = viewerFor({visitor, store: host.store, watch});
    return plain || !host.openTerminal
      ? withDialog(host, false, dialog => runPlainRace(host, dialog, viewer))
      : launch(host, server.games, {extras: visitorExtras(services, viewer)});
  };

  const ids = raceables.map(({game}) => game.id);
  const join: Command = withEntryOptions(program.command('race'))
    .description('open a race at a game, or join one by its code')
    .argument('<code>', `a race's code, or ${listed(ids, 'or')} to open one`)
    .action((code: string) => enter(join, entry => races.join(code, entry)));
  for (const raceable of raceables) {
    const {game, mode} = raceable;
    const open = join.command(game.id).description(`open a race at ${game.title}`);
    if (mode.argument) open.argument(`[${mode.argument.name}]`, mode.argument.note);
    for (const option of [...mode.options.map(flagFor), seedOption()]) open.addOption(option);
    withEntryOptions(open)
      .option('--seats <n>', 'how many can play', wholeNumber(fewestPlayers, mode.mostSeats), raceLimits.defaultSeats)
      .option('--minutes <n>', 'end it on the clock', wholeNumber(1, raceLimits.minutes))
      .action(async () => {
        const plan = await planRace(host, raceable, open.opts<RaceOptions>(), open.args[0]);
        await enter(open, entry => races.open(plan, entry));
      });
  }
  addTableCommand(program).action(options => printTable(host.output, server.dailyTable, raceables, options));
}
